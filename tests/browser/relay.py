"""A relay between a browser and a server on loopback, which can fail as a phone's does."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from browser.driver import WIFI

from aceydeucey.server.sharing import LOOPBACK


class Connection(BaseRequestHandler):
    """One connection. What travels in a direction that is in `losing` never arrives."""

    def handle(self):
        self.losing = set()
        with suppress(OSError), socket.create_connection((LOOPBACK, self.server.target)) as far:
            if self.request.recv(11, socket.MSG_PEEK) == b"GET /socket":
                self.server.socket_connection = self
            threading.Thread(target=self.carry, args=(far, self.request, "answers"), daemon=True).start()
            self.carry(self.request, far, "messages")

    def carry(self, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if direction not in self.losing:
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


class Relay(ThreadingTCPServer):
    """`url` is plain HTTP, as on a home network. It leads to the port `target`, once that is set."""

    daemon_threads = True

    def __init__(self):
        super().__init__((LOOPBACK, 0), Connection)
        self.target, self.url = None, f"http://{WIFI}:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def lose(self, direction):
        """From now on the present socket loses its "messages" or its "answers", and neither end is told."""
        self.socket_connection.losing.add(direction)

    def cut(self):
        self.socket_connection.request.shutdown(socket.SHUT_RDWR)
