"""The server's port. It stays the same from one start to the next, unless another program has taken it."""

import errno
import socket

from aceydeucey.store import LOCAL_PROFILE, Store
from aceydeucey.table import Refused
from aceydeucey.text import say

DEFAULT_PORT = 8712
PORT_SETTING = "server.port"


def listen(store: Store, host: str, chosen: int | None) -> socket.socket:
    def on(port: int) -> socket.socket:
        six = ":" in host
        family = socket.AF_INET6 if six else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=six)

    usual = store.settings(LOCAL_PROFILE).get(PORT_SETTING, DEFAULT_PORT)
    try:
        return on(usual if chosen is None else chosen)
    except (OSError, ValueError) as error:
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        if isinstance(error, ValueError) or error.errno == errno.EADDRNOTAVAIL:
            raise Refused(say("server.foreign_address", host=host)) from error
        if chosen is not None:
            raise Refused(say("server.port", port=chosen, in_use=in_use)) from error
    listener = on(0)
    store.save_settings(LOCAL_PROFILE, {PORT_SETTING: listener.getsockname()[1]})
    return listener
