"""Sharing a running server. A second loopback address stands in for the Wi-Fi's."""

import socket
from ipaddress import IPv4Address

import httpx
import ifaddr
import pytest
from server.people import Crowd
from server.servers import serving
from websockets.exceptions import ConnectionClosed

from aceydeucey.server import network
from aceydeucey.server.sharing import wifi_address
from aceydeucey.store import Store
from aceydeucey.table import Refused

WIFI = "127.0.0.2"


@pytest.fixture
def unshared(monkeypatch):
    try:
        socket.create_server((WIFI, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    monkeypatch.setattr(network, "wifi_address", lambda: WIFI)
    monkeypatch.setattr(network, "own_addresses", lambda: {IPv4Address(WIFI): False})
    with Store() as store, serving(store, sealed=True) as site:
        site.host.games.start_early = lambda: None
        yield site


def test_sharing_lasts_until_the_owner_stops_it_and_then_nobody_else_is_connected(unshared):
    with Crowd(unshared) as home, Crowd(url=f"http://{WIFI}:{unshared.port}/") as wifi:
        page = home.page(owner := home.owner())
        with pytest.raises(httpx.ConnectError):
            wifi.stranger().post("enter")
        for _ in range(2):
            page.ok("share", on=True)
        assert [it for it in page.heard if it["type"] == "sharing"][-1]["shared_from_page"]
        assert unshared.host.policy.allowances["messages"].most == 500
        assert wifi.stranger().post("enter").status_code == 401
        assert owner.invite()["url"].startswith(wifi.url)
        guest, table = wifi.guest_of(owner)
        guests = wifi.page(guest, table)
        assert guests.request("share", on=False)["kind"] == "forbidden"

        page.ok("share", on=False)
        with pytest.raises(ConnectionClosed):
            guests.receive("welcome")
        with pytest.raises(httpx.TransportError):
            guest.post("enter")
        assert home.page(owner).receive("welcome")["cut_off"] == ["Ben"]
        page.ok("share", on=True)
        assert wifi.page(guest, table).view["mine"] == ["b"]


def test_on_another_network_the_board_counts_as_not_shared(unshared, monkeypatch):
    with Crowd(unshared) as home:
        (owner := home.owner()).ok("share", on=True)
        monkeypatch.setattr(network, "own_addresses", dict)
        assert home.page(owner).receive("welcome")["me"]["reach"] == "none"
        assert "not shared" in owner.asks("pair")["reason"]


def test_a_port_that_is_taken_on_the_wifi_leaves_the_board_unshared(unshared):
    with Crowd(unshared) as home, socket.create_server((WIFI, unshared.port)):
        assert "cannot be shared" in home.owner().asks("share", on=True)["reason"]
        assert unshared.host.network.sharing is None


def test_the_page_cannot_undo_the_commands_flags(crowd):
    assert "shared by the command" in crowd.owner().asks("share", on=False)["reason"]


@pytest.mark.parametrize(
    ("interfaces", "found"),
    [
        ({"eth0": "10.0.0.5", "wlan0": "192.168.1.5", "eth1": "93.184.216.34"}, "192.168.1.5"),
        ({"eth0": "93.184.216.34", "docker0": "172.17.0.1"}, "address is public"),
        ({"lo": "127.0.0.1", "tun0": "10.8.0.2"}, "on no Wi-Fi"),
    ],
)
def test_the_page_shares_only_at_a_private_address_of_a_real_adapter(monkeypatch, interfaces, found):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    try:
        assert wifi_address() == found
    except Refused as error:
        assert found in str(error)
