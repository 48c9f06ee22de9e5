/** Starts the static site's page. */

import * as rest from "../play/rest.js";
import { setRest } from "../play/with-rest.js";
import { start } from "../router.js";
import { server } from "../server.js";
import { WorkerTransport } from "../transport/worker.js";
import { watchTheSite } from "./watch.js";

// Fetched later, it would wait behind Python's megabytes.
setRest(rest);
server.reachBy(WorkerTransport);
watchTheSite();
start();
