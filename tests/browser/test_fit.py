"""Every sheet and card, on small screens and with text at twice its size: nothing is cut off."""

import re

import pytest
from app.people import CLUB
from browser.driver import RESERVE
from browser.friends import link_on

from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import Seat

SCREENS = [(390, 720), (740, 340), (320, 568)]
LONG = Seat.person("Maximiliane von Hohenberg")
CUBE = "14@res,20:14@res,21:w:roll:cube=1:match=5"

# What scrolls down is not cut off, but a card or the line under the strip may need that only with large text.
CUT_OFF = """async percent => {
  document.documentElement.style.fontSize = `${percent}%`;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const root = document.querySelector("dialog") ?? document.querySelector(".play, .page");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const parts = [...root.querySelectorAll("button, input, a, .die")].map((it) => [it, it, it.parentNode]);
  for (let text; (text = walker.nextNode()); ) {
    const range = new Range();
    range.selectNode(text);
    if (text.data.trim()) parts.push([text.parentElement, range, text.parentElement]);
  }
  const isCut = ([element, shape, parent]) => {
    const box = shape.getBoundingClientRect();
    const hidden = element.closest(".unseen, .surface, .name, .race, .caption");
    if (hidden || !box.width || !element.checkVisibility({ visibilityProperty: true })) return false;
    let scrolls = root.matches(".page");
    const leaves = ({ left, right, top, bottom }) =>
      box.left < left - 2 ||
      box.right > right + 2 ||
      (!scrolls && (box.top < top - 3 || box.bottom > bottom + 3));
    for (let at = parent; at !== root.parentElement; at = at.parentElement) {
      const { overflowY } = getComputedStyle(at);
      const mayScroll = percent > 100 || !at.matches(".card, .note");
      scrolls ||= overflowY === "auto" && at.clientHeight > 40 && mayScroll;
      const holds = overflowY !== "visible" || at.matches("button, .button, label, .card, .turn");
      if (holds && leaves(at.getBoundingClientRect())) return true;
    }
    return leaves(new DOMRect(0, 0, innerWidth, innerHeight));
  };
  return parts.filter(isCut).map(([it]) => it.ariaLabel ?? (it.textContent.slice(0, 30) || it.tagName));
}"""


def cut_off(player, screens):
    found, page = {}, player.page
    for name in screens:
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            for percent in 200, 100:
                if parts := page.evaluate(CUT_OFF, percent):
                    found[f"{name}, {width}x{height}, {percent}%"] = parts
    return found


def cards(player, site):
    player.open(f"{site.url}#/new")
    player.button("Play").wait_for()
    yield "the welcome"
    player.open(site.url, site.table(CUBE, "21", white=LONG))
    player.press("Double")
    yield "doubling"
    player.press("Yes, double")
    yield "doubled"
    player.press("Drop")
    yield "dropping"
    for name in "Not now", "Take", "Throw":
        player.press(name)
    player.tap(RESERVE, RESERVE)
    yield "the double picker"
    player.press(re.compile("^Double 6"))
    yield "a whole chain"
    for name in "Menu", "Resign", "Offer to resign":
        player.press(name)
    yield "a resignation"
    player.press("Accept")
    yield "the result"
    player.open(site.url, site.table(CUBE, black=LONG, manual_dice=True))
    player.press("Throw")
    yield "the keypad"
    player.key("6", "5")
    player.tap(RESERVE, RESERVE)
    for name in "Done", "Double", "Yes, double", "Take", "Fix dice":
        player.press(name)
    yield "fixing the dice"
    player.open(f"{site.url}#/learn/9")
    assert player.phase == "move"
    player.tap(4)
    player.press("Done")
    yield "the lesson"


def sheets(player, site):
    page = player.page
    site.reset(rule_sets=[{"name": "W" * 40, "preset": "european", "switches": ["home-moves"]}])
    player.open(site.url, site.table(CUBE, white=LONG, black=CLUB))
    player.press("Menu")
    yield "the menu"
    tools = page.locator("dialog [data-tool]:enabled").evaluate_all("all => all.map(it => it.dataset.tool)")
    for tool in (each for each in tools if each != "editor"):
        page.locator(f"[data-tool={tool}]").click()
        page.locator("dialog:not(:has(.menu)) .body > :not(:empty)").first.wait_for()
        page.locator("details").evaluate_all("all => all.forEach(it => { it.open = true; })")
        yield tool
        player.press("Close")
        player.press("Menu")


def pages(player, site):
    site.table(CUBE, white=LONG)
    landmarks = {"games": ".games", "rules": ".arrow", "family": ".arrow", "family/american/Ours": "textarea"}
    for address, landmark in landmarks.items():
        player.open(f"{site.url}#/{address}")
        player.page.locator(landmark).first.wait_for()
        yield address


@pytest.mark.parametrize("screens", [cards, sheets, pages])
def test_nothing_is_cut_off(new_player, site, screens):
    phone = new_player("phone", reduced_motion="reduce")
    assert cut_off(phone, screens(phone, site)) == {}


def with_a_friend(player, site):
    page = player.page
    player.open(f"{site.url}#/new")
    player.button("Invite a friend").click()
    page.get_by_label("Your name").fill(LONG.name)
    yield "inviting"
    player.button("Make the link").click()
    link_on(player)
    yield "the invitation"
    friend = Seat.person(LONG.name, site.store.add_profile("guest"))
    table = site.table(CUBE, white=Seat.person("Ada", LOCAL_PROFILE), black=friend)
    player.open(f"{site.url}#/game/{table.id}")
    page.locator(".presence").wait_for()
    yield "the friend's name"
    player.button("Menu").click()
    page.locator("[data-tool=devices]").click()
    page.locator("dialog li").first.wait_for()
    page.get_by_role("dialog").locator("summary").click()
    yield "pairing"
    player.button("Close").click()
    player.button("Chat").click()
    page.get_by_label(f"A line for {LONG.name}").fill("W" * 200)
    page.keyboard.press("Enter")
    page.locator(".said p").wait_for()
    yield "the chat"


def test_nothing_is_cut_off_with_a_friend(new_player, share):
    phone, site = new_player("phone", reduced_motion="reduce"), share()
    phone.let_in(site)
    assert cut_off(phone, with_a_friend(phone, site)) == {}
    fits = "it => !it.closest('.race') && it.getBoundingClientRect().right <= innerWidth"
    assert phone.page.locator(".presence").evaluate(fits)


def test_the_keypad_hides_no_point_and_not_the_bar(new_player, site):
    phone = new_player("phone", reduced_motion="reduce")
    phone.open(site.url, site.table("15@res:15@res:w:roll", manual_dice=True))
    hidden = """async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const boxes = (all) => [...document.querySelectorAll(all)].map((it) => it.getBoundingClientRect());
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const places = boxes(".point polygon, .place[data-place='25']");
      return boxes(".faces").map((row) => places.filter((it) => meet(row, it)).length);
    }"""
    for width, height in SCREENS:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate(hidden) == [0, 0]
