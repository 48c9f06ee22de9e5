"""The flags that share the server, and the addresses that follow from them."""

import asyncio

import httpx
import ifaddr
import pytest

from aceydeucey.server import launch
from aceydeucey.server.sharing import Sharing
from aceydeucey.store import Store
from aceydeucey.table import Refused


def chosen(share=False, host="", club=False, public_url="", proxy=""):
    return Sharing.chosen(share, host, club, public_url, proxy)


def test_only_share_and_host_leave_loopback():
    assert chosen() is None
    assert chosen(share=True).host == "0.0.0.0"
    assert chosen(share=True, host="192.168.1.5").owners_url(1) == "http://192.168.1.5:1/"
    assert chosen(share=True).owners_url(1) == "http://127.0.0.1:1/"
    assert chosen(host="::").owners_url(1) == "http://[::1]:1/"
    club = chosen(club=True, public_url="HTTPS://Bücher.example:443/")
    assert (club.host, club.owners_url(1)) == ("127.0.0.1", "https://xn--bcher-kva.example/")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"club": True}, "--club needs"),
        ({"proxy": "127.0.0.1"}, "--trust-proxy needs"),
        ({"share": True, "proxy": "*"}, "--trust-proxy takes"),
        ({"host": "laptop"}, "--host takes"),
        *(
            ({"public_url": url}, "--public-url is like")
            for url in ("a.example", "ftp://a.example", "https://", "https://a.example/club", "https://a:x")
        ),
    ],
)
def test_a_bad_flag_is_named(flags, cause):
    with pytest.raises(Refused, match=cause):
        chosen(**flags)


@pytest.mark.parametrize(
    ("interfaces", "address", "reach"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "172.20.0.7"}, "172.20.0.7", "network"),
        ({"virbr0": "192.168.122.1", "en0": "10.0.0.5", "en1": "169.254.3.3"}, "10.0.0.5", "network"),
        ({"eth0": "10.0.0.5", "wlan0": "192.168.1.5"}, "192.168.1.5", "network"),
        ({"lo": "127.0.0.1", "eth0": ("fe80::1", 0, 2)}, "127.0.0.1", "machine"),
    ],
)
def test_the_address_for_friends_comes_from_the_interfaces(monkeypatch, interfaces, address, reach):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert chosen(share=True).friends_url(8712) == (f"http://{address}:8712/", reach)
    said = {"network": "on the same Wi-Fi only", "machine": "the server is on no network"}
    assert said[reach] in launch._notes(8712, chosen(share=True))[-1]


def test_the_terminal_says_what_holds_a_link_back():
    assert "started with --host 127.0.0.1" in launch._notes(1, chosen(host="127.0.0.1"))[-1]
    assert "not encrypted" in launch._notes(1, chosen(public_url="http://a.example"))[-1]
    assert "not encrypted" not in launch._notes(1, chosen(public_url="https://a.example"))[-1]


@pytest.mark.parametrize(
    ("proxy", "peer", "believed"),
    [
        ("127.0.0.1", "::ffff:127.0.0.1", True),
        ("::ffff:127.0.0.1", "127.0.0.1", True),
        ("10.0.0.0/8", "::ffff:10.1.2.3", True),
        ("::1", "::1", True),
        ("127.0.0.1", "::ffff:127.0.0.2", False),
    ],
)
def test_a_proxy_is_known_by_either_spelling_of_its_address(proxy, peer, believed):
    async def cookie(app):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(peer, 1))) as browser:
            answer = await browser.post(
                "http://localhost:1/api/enter", headers={"X-Forwarded-Proto": "https"}
            )
        return answer.headers["set-cookie"]

    with Store() as store:
        config = launch.server_for(store, 1, sharing=chosen(host="::1", club=True, proxy=proxy)).config
        config.load()
        assert ("Secure" in asyncio.run(cookie(config.loaded_app))) == believed
