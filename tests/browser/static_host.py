"""A plain web server for the built site, under a path and with no special headers."""

import socket
import threading
from contextlib import contextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.responses import FileResponse, Response
from starlette.routing import Route

PATH = "/some/where/"


class StaticHost:
    """It refuses the files whose path has `withheld` in it. `asked` lists the paths that were asked for."""

    def __init__(self, folder, port):
        self.folder, self.url = folder, f"http://127.0.0.1:{port}{PATH}"
        self.withheld, self.asked = None, []

    async def file(self, request):
        self.asked.append(path := request.path_params["path"] or "index.html")
        if self.withheld is not None and self.withheld in path:
            return Response(status_code=503)
        if not (found := self.folder / path).is_file():
            return Response(status_code=404)
        return FileResponse(found)


@contextmanager
def hosting(folder, routes=()):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host = StaticHost(folder, listener.getsockname()[1])
        site = Starlette(routes=[*routes, Route(PATH + "{path:path}", host.file)])
        options = {"log_level": "warning", "ws_max_size": 2**28, "ws_per_message_deflate": False}
        server = uvicorn.Server(uvicorn.Config(site, timeout_graceful_shutdown=1, **options))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield host
        finally:
            server.should_exit = True
            thread.join()
