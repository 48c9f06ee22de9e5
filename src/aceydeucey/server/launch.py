"""Starting the server, of which each data folder has one."""

import gc
from contextlib import suppress
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from aceydeucey.server import running
from aceydeucey.server.browser import show
from aceydeucey.server.network import owners_link, where_it_works
from aceydeucey.server.port import listen
from aceydeucey.server.sharing import EVERYWHERE, LOOPBACK, Sharing
from aceydeucey.store import Store, StoreError
from aceydeucey.table import Dice, Refused, data_folder, open_store
from aceydeucey.text import say

if TYPE_CHECKING:
    import uvicorn

LARGEST_FRAME = 1 << 16
"""In bytes. A larger frame is not even read: its connection is closed."""
PING_SECONDS = 15


def serve(port: int | None, open_browser: bool, sharing: Sharing | None = None) -> None:
    with open_store() as store:
        # The system frees the lock however the server ends, so a held lock means a live server.
        lock = FileLock(data_folder() / "aceydeucey.lock", mode=0o600, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            _join_running(store, port, open_browser, sharing)
            return
        try:
            running.forget(store)
            with listen(store, sharing.host if sharing else LOOPBACK, port) as listener:
                port = listener.getsockname()[1]
                url = _way_in(store, port, sharing)
                running.note(store, port, sharing)
                print(say("server.started", url=url), *_notes(port, sharing), sep="\n", flush=True)
                show(url, open_browser)
                with suppress(KeyboardInterrupt):
                    server = server_for(store, port, sharing=sharing)
                    # Every table waits for the collector, so keep its rounds short and full ones rare.
                    gc.freeze()
                    gc.set_threshold(2000, 3, 2000)
                    server.run([listener])
        finally:
            with suppress(StoreError):
                running.forget(store)
            lock.release()


def address(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def _way_in(store: Store, port: int, sharing: Sharing | None) -> str:
    """Whoever can run this command can read the saved games, and so is the owner."""
    return (sharing.owners_url(port) if sharing else address(port)) + owners_link(store)


def _notes(port: int, sharing: Sharing | None) -> list[str]:
    mine = say("server.owners_link")
    if not sharing:
        return [mine]
    url, reach = sharing.friends_url(port)
    way = say("server.club", url=url) if sharing.club else say("server.invitations", url=url)
    return [mine, way, say("server.works", where=where_it_works(sharing, url, reach)[0])]


def server_for(
    store: Store, port: int, dice: Dice | None = None, sharing: Sharing | None = None
) -> "uvicorn.Server":
    # Imported only now, so that the browser starts while they load. Its request waits on the socket.
    import uvicorn

    from aceydeucey.server.host import Host
    from aceydeucey.server.site import create_site

    proxies = sharing.proxies if sharing else []
    config = uvicorn.Config(
        create_site(host := Host(store, port, dice, sharing)),
        log_level="warning",
        ws="websockets-sansio",
        ws_per_message_deflate=False,  # it costs a busy server more than a view of a few KB saves
        ws_max_size=LARGEST_FRAME,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    host.network.config = config
    return uvicorn.Server(config)


def _join_running(store: Store, chosen: int | None, open_browser: bool, wanted: Sharing | None) -> None:
    port, sharing = running.find(store)
    if chosen and chosen != port:
        raise Refused(say("server.other_port", url=address(port), port=chosen))
    from_its_page = not sharing and wanted == Sharing(EVERYWHERE)
    if wanted and wanted != sharing and not from_its_page:
        raise Refused(say("server.running_otherwise", shared=bool(sharing)))
    url = _way_in(store, port, sharing)
    print(say("server.running", url=url), *_notes(port, sharing), sep="\n", flush=True)
    if from_its_page:
        print(say("server.share_from_page"), flush=True)
    show(url, open_browser).join()
