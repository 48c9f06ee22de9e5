"""The server's port. It stays the same from one start to the next, unless another program has taken it."""

import errno
import socket

from aceydeucey.store import LOCAL_PROFILE, Store
from aceydeucey.table import Refused
from aceydeucey.text import say

DEFAULT_PORT = 8712
PORT_SETTING = "server.port"


def open_listener(host: str, port: int) -> socket.socket:
    six = ":" in host
    family = socket.AF_INET6 if six else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=six)
    # Or a second message waits for the page to acknowledge the first. asyncio skips a socket that is made so.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def listen(store: Store, host: str, chosen: int | None) -> socket.socket:
    usual = store.settings(LOCAL_PROFILE).get(PORT_SETTING, DEFAULT_PORT)
    try:
        return open_listener(host, usual if chosen is None else chosen)
    except (OSError, ValueError) as error:
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        if isinstance(error, ValueError) or error.errno == errno.EADDRNOTAVAIL:
            raise Refused(say("server.foreign_address", host=host)) from error
        if chosen is not None:
            raise Refused(say("server.port", port=chosen, in_use=in_use)) from error
    listener = open_listener(host, 0)
    store.save_settings(LOCAL_PROFILE, {PORT_SETTING: listener.getsockname()[1]})
    return listener
