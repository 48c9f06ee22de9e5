/** Starts a server's page. The static site's starts in site/main.js. */

import { preloadWhenIdle } from "./preload.js";
import { callTo, play, start } from "./router.js";
import { server } from "./server.js";
import { followFriends } from "./share/news.js";
import { SocketTransport } from "./transport/socket.js";

server.reachBy(SocketTransport);
followFriends(play, callTo);
preloadWhenIdle();
start();
