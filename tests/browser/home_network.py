"""A laptop and a phone on a network of their own. Run by test_home_network.py, in the laptop's namespace."""

import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from browser.driver import FLAGS, PROGRAMS, TIMEOUT_MS, Player, launch
from browser.friends import link_on, menu, play, resign, sit_down, to_act, turn_off_effects, verify
from playwright.sync_api import expect, sync_playwright
from server.servers import command

LAPTOP, PHONE = "192.168.7.1", "192.168.7.2"


@contextmanager
def phones_namespace():
    """Yield the words that run a command on the phone."""
    holder = ["unshare", "--net", "sh", "-c", "echo && exec cat"]
    with subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as held:
        held.stdout.readline()
        there = f"nsenter --net --target {held.pid}"
        for line in (
            "ip link set lo up",
            f"ip link add wlan0 type veth peer name wlan1 netns {held.pid}",
            # An IPv6 address would arrive a moment later, and Chromium drops its requests at any change.
            "ip link set wlan0 addrgenmode none",
            f"{there} ip link set wlan1 addrgenmode none",
            f"ip address add {LAPTOP}/24 dev wlan0",
            "ip link set wlan0 up",
            f"{there} ip address add {PHONE}/24 dev wlan1",
            f"{there} ip link set wlan1 up",
        ):
            subprocess.check_call(line.split())
        yield there


def reaches(there, port):
    knock = f"import socket; socket.create_connection(('{LAPTOP}', {port}))"
    return not subprocess.run([*there.split(), sys.executable, "-c", knock], capture_output=True).returncode


def story(folder, there, laptop, phone):
    with command(folder / "data", "serve", "--port", "0", "--no-browser") as server:
        port = urlsplit(server.url).port
        laptop.follow(server.link)
        laptop.button("Options").click()
        laptop.page.get_by_label("To 3").check()
        laptop.page.get_by_role("radio", name="friend").check()
        laptop.page.get_by_label("Your name").fill("Ada")
        assert not reaches(there, port)
        laptop.button("Share and make the link").click()
        link = link_on(laptop)
        assert link.startswith(f"http://{LAPTOP}:{port}/")
        sit_down(phone, link)
        turn_off_effects(laptop)
        assert not phone.page.evaluate("isSecureContext || crypto.subtle")
        expect(phone.page.locator(".terms")).to_contain_text("match to 3")
        play((laptop, phone), 6)
        to_act(laptop, phone)
        phone.button("Menu").click()
        expect(phone.button("Leave or claim")).to_be_visible()
        expect(phone.button("Turn alerts")).to_have_count(0)
        phone.button("Close").click()
        resign(laptop, phone)
        phone.button("Dice checked: fair").click()
        assert verify(phone, folder).returncode == 0
        phone.button("Close").click()
        for each in laptop, phone:
            each.button("Next game").click()
        phone.page.get_by_label("Result").wait_for(state="hidden")
        to_act(laptop, phone)

        phone.page.locator("link[rel=modulepreload]").first.wait_for(state="attached")
        phone.page.wait_for_function("""() => [...document.querySelectorAll("link[rel=modulepreload]")]
            .every(({ href }) => performance.getEntriesByName(href).length)""")
    phone.page.get_by_text("The connection is lost").wait_for()
    menu(phone, "Back up and Restore")
    expect(phone.page.locator(".backup")).to_have_css("display", "grid")
    assert phone.page.locator(".backup use").first.evaluate("(icon) => icon.getBBox().width") > 0
    phone.button("Close").click()
    menu(phone, "Settings")
    phone.page.get_by_label("Mirror the board").check()
    phone.page.evaluate("location.hash = '#/games'")
    phone.page.get_by_text("Waiting for the server").wait_for()

    with command(folder / "data", "serve", "--port", str(port), "--no-browser"):
        expect(laptop.page.locator(".notice")).to_contain_text("Ben is away: the board is not shared")
        assert not reaches(there, port)
        laptop.button("Share").click()
        expect(phone.page.get_by_role("heading", level=1)).to_have_text("Your games")
        phone.open(link.partition("#")[0])
        menu(phone, "Settings")
        expect(phone.page.get_by_label("Mirror the board")).to_be_checked()
        menu(laptop, "Stop sharing")
        laptop.button("Stop sharing").click()
        laptop.page.get_by_text("no longer shared").wait_for()
        assert not reaches(there, port)
        menu(laptop, "My devices")
        laptop.button("Share on this Wi\u2011Fi").click()
        assert link_on(laptop).startswith(f"http://{LAPTOP}:{port}/")
    assert laptop.errors + phone.errors == []


def main(folder):
    expect.set_options(timeout=TIMEOUT_MS)
    with phones_namespace() as there, sync_playwright() as playwright:
        program = folder / "phone"
        program.write_text(
            f'#!/bin/sh\nexec {there} {next(filter(None, map(shutil.which, PROGRAMS)))} "$@"\n'
        )
        program.chmod(0o700)
        chromium = playwright.chromium
        with launch(chromium) as here, closing(chromium.launch(executable_path=program, args=FLAGS)) as away:
            story(folder, there, *(Player(each, "phone", reduced_motion="reduce") for each in (here, away)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
