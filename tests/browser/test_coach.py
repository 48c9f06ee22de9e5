"""The coach on the page. Where the answer matters, the position is a bear-off, which no net can change."""

import re

import pytest
from app.people import CLUB
from browser.axe import faults_by_screen
from browser.driver import OFF, RESERVE
from coach.games import finished_table, played
from playwright.sync_api import expect

from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.shipped import starters
from aceydeucey.records import Record
from aceydeucey.rules import Position
from aceydeucey.store import LOCAL_PROFILE

NAMING = "4@6,11@off:1,14@off:w:name"
BAD_NAMING = f"Game 1\nPosition {NAMING}\nW 33: -; 44: -\nB 61: 1/off\n"
LAST_TWO = "6,5,13@off:1,14@off:w:65:rules=backgammon"
SHOULD_DOUBLE = "6,14@off:1,14@off:w:roll:rules=backgammon:cube=1"


def open_screen(player, site, address):
    player.open(f"{site.url}#/{address}")
    return player.page


def drop(page, text):
    files = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a')); return data; }"
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(files, text)})


def helped(table):
    table.refresh()
    return table.game.helped


@pytest.mark.parametrize("dice", ["21", "55"])
def test_a_hint_on_a_phone_shows_the_other_plays_with_the_best(new_player, site, dice):
    player = new_player("phone", reduced_motion="reduce")
    player.open(site.url, site.table(f"15@res:15@res:w:{dice}", black=CLUB))
    player.press("Hint")
    advice, others = player.page.locator(".advice"), player.button(re.compile(r"\d other plays?"))
    expect(advice.locator(".reason")).to_be_in_viewport(ratio=1)
    others.click()
    for part in advice.locator("thead, tbody").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    player.press("Show less")
    expect(advice.locator(".reason")).to_be_in_viewport(ratio=1)
    expect(others).to_have_attribute("aria-expanded", "false")


@pytest.mark.parametrize("size", [(375, 667), (740, 360)])
def test_a_hint_on_a_small_screen_neither_turns_the_board_nor_wraps_its_title(new_player, site, size):
    player, (width, height) = new_player("phone", reduced_motion="reduce"), size
    player.page.set_viewport_size({"width": width, "height": height})
    player.open(site.url, site.table("15@res:15@res:w:21", black=CLUB))
    player.press("Hint")
    player.button(re.compile(r"\d other plays?")).wait_for()
    board, title = (player.page.locator(part).bounding_box() for part in (".board-area", ".advice .title"))
    assert (board["height"] > board["width"]) == (height > width)
    assert title["height"] < 48


def test_a_hint_is_drawn_stage_by_stage_and_follows_the_player(player, site):
    table, page = site.table("15@res:15@res:w:55", black=CLUB), player.page
    player.open(site.url, table)
    player.press("Hint")
    best = coach_at("expert").hint(table.game.position)[0]
    expect(page.locator(".advice")).to_contain_text(str(best.reason))
    expect(page.locator(".arrow")).to_have_count(4)
    expect(page.locator(".terms")).to_contain_text("helped")
    page.locator(".advice .stage", has_text="22:").first.click()
    after_the_fives = table.game.position.apply(best.plays[0]).white
    assert player.checkers("w") == {place: count for place, count in enumerate(after_the_fives) if count}
    player.tap_at(*player.place_centre(RESERVE))
    expect(page.locator(".advice .stage").first).to_have_attribute("aria-pressed", "true")
    player.tap(RESERVE)
    expect(page.locator(".arrow")).to_have_count(3)
    player.key("h")
    expect(page.locator(".arrow")).to_have_count(0)
    assert helped(table)
    player.key("h")
    assert player.press("Play this") == "done"
    table.refresh()
    assert table.game.position == best.end


def test_the_reason_for_a_long_chain_is_in_sight_on_a_phone(new_player, site):
    player = new_player("phone")
    player.open(site.url, site.table("6@res,2@20,18,3@14,2@8,6:7@res,2@21,16,2@12,9,2@4:w:21", black=CLUB))
    player.press("Hint")
    expect(player.page.locator(".plays .reason").first).to_be_in_viewport(ratio=1)


def test_a_hint_ranks_the_six_doubles_and_advises_on_the_cube(player, site):
    player.open(site.url, site.table(NAMING))
    player.press("Hint")
    expect(player.page.locator(".plays tbody")).to_have_count(6)
    expect(player.page.locator(".plays tbody").first).to_contain_text("66: 6/off(4)")
    expect(player.page.locator(".hinted")).to_have_accessible_name("Double 6")
    player.press("Close the advice")
    expect(player.page.locator(".picker .hinted")).to_contain_text("Double 6")
    player.open(site.url, site.table(SHOULD_DOUBLE))
    player.press("Hint")
    expect(player.page.locator(".plays tbody").first).to_contain_text(
        re.compile("Double.*You win 75% of games")
    )
    player.press("Play this")
    expect(player.page.locator(".card")).to_contain_text("Double to 2")


def test_the_tutor_warns_before_done_and_offers_another_try(player, site):
    site.reset(tutor=True)
    table, advice = site.table(NAMING, black=CLUB), player.page.locator(".advice")
    player.open(site.url, table)
    player.press(re.compile("^Double 3"))
    player.tap_primary()
    expect(advice).to_contain_text("Blunder")
    expect(advice).not_to_contain_text("6/off")
    player.press("Show me")
    expect(advice).to_contain_text("It wins the game at once; yours does not.")
    assert helped(table)
    assert table.game.phase == "done"
    player.press("Try again")
    expect(player.page.locator(".card.picker")).to_be_visible()
    expect(advice).to_be_hidden()


def test_the_tutor_can_be_overruled_and_lets_a_sound_play_pass(player, site):
    site.reset(tutor=True)
    player.open(site.url, site.table(SHOULD_DOUBLE, "65"))
    player.tap_primary()
    player.press("Play it anyway")
    expect(player.page.locator(".card")).to_contain_text("helped")
    table = site.table("15@res:15@res:w:65")
    player.open(site.url, table)
    field = player.page.locator(".scoresheet input")
    field.fill(coach_at("expert").hint(table.game.position)[0].text)
    player.key("Tab", "Enter")
    player.page.locator(".lane .primary", has_text="Done").click()
    expect(player.page.locator(".lane .primary")).to_have_text("Throw")
    assert helped(table)


def test_without_the_tutor_a_mistake_goes_through_unhelped(player, site):
    table = site.table(NAMING)
    player.open(site.url, table)
    player.press(re.compile("^Double 3"))
    assert player.tap_primary() == "throw"
    assert not helped(table)


def test_a_finished_game_is_reviewed_stepped_through_and_rated(player, site):
    table, page = finished_table(site.store), player.page
    player.open(site.url, table)
    expect(page.locator(".card")).to_contain_text(re.compile("Your rating: .*blunders.*The dice ran"))
    page.get_by_role("link", name="Review").click()
    decision, slider = page.locator(".decision"), page.get_by_role("slider")
    expect(decision.locator(".badge")).to_have_text("Blunder")
    losses = []
    for worst in range(3):
        page.locator(".mistakes button").nth(worst).click()
        expect(decision.locator("h2")).to_contain_text("Ada")
        losses.append(decision.locator(".loss").first.inner_text())
    expect(decision.locator(".plays tbody").nth(2)).to_be_visible()
    page.locator(".sheet .line", has_text=re.compile(r"^Ada .*; \d\d: \w")).first.click()
    first_stage = page.locator(".surface").inner_html()
    decision.locator(".stage").nth(1).click()
    assert page.locator(".surface").inner_html() != first_stage
    assert losses == sorted(set(losses), reverse=True)
    slider.click(position={"x": 1, "y": 9})
    expect(decision.locator("h2")).to_contain_text("Move 1 ")
    expect(page.locator(f".checker[data-place='{RESERVE}']")).to_have_count(30)
    slider.press("ArrowRight")
    expect(decision.locator("h2")).to_contain_text("Move 2 ")
    rating = page.get_by_role("row", name="Rating").locator("td").first.inner_text()
    open_screen(player, site, "study").get_by_text("Each game").click()
    expect(page.get_by_role("row", name=f"Game {table.id}")).to_contain_text(rating)
    open_screen(player, site, "games").get_by_role("link", name=f"Review game {table.id}").click()
    expect(decision.locator("h2")).to_contain_text("Move 2 ")


def test_a_dropped_record_is_reviewed_tried_again_and_rolled_out(new_player, site):
    player = new_player("phone", reduced_motion="reduce")
    page = open_screen(player, site, "rules")
    expect(page.locator("h1")).to_be_visible()
    drop(page, "Game 1\nW 65: res/13")
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    expect(page.get_by_role("link", name="Choose another file")).to_be_visible()
    drop(page, '[White "<b>Ada</b>"]\n' + BAD_NAMING)
    decision = page.locator(".decision")
    expect(decision).to_contain_text(re.compile(r"<b>Ada</b>.*Blunder.*Lost \d\.\d+ in the naming"))
    expect(page.locator(".mistakes button")).to_be_in_viewport(ratio=1)
    player.button("Roll out").click(click_count=3)
    expect(decision).to_contain_text("Best: 66: 6/off(4).")
    expect(decision.locator(".rollout tbody")).to_contain_text("33: no move; 44: no move")
    expect(decision.locator(".rollout thead")).to_contain_text("<b>Ada</b>")
    expect(player.button("Roll out")).to_be_enabled()
    player.button("Try again").click()
    player.button(re.compile("^Double 6")).click()
    expect(page.locator(".place[data-movable=true]")).to_have_count(1)
    for _ in range(4):
        player.tap_at(*player.place_centre(6))
    player.button("Done").click()
    expect(decision.locator(".badge")).to_have_text("Best")
    expect(decision.locator(".badge")).to_be_in_viewport(ratio=1)

    open_screen(player, site, "games").get_by_role("link", name="Review").click()
    expect(decision).to_contain_text("Blunder")
    open_screen(player, site, "games")
    player.button("Remove").click()
    expect(page.get_by_text("Remove it, with its review?")).to_be_visible()
    player.button("Remove").click()
    expect(page.get_by_text("Imported files")).to_have_count(0)


def test_a_second_try_at_a_take_tells_of_the_double(player, site):
    page = open_screen(player, site, "study")
    drop(page, f"Game 1\nPosition {LAST_TWO.replace(':65:', ':roll:')}:cube=2w\nW doubles\nB drops\n")
    page.locator(".mistakes button").filter(has_text="Move 2").click()
    player.button("Try again").click()
    expect(page.locator(".attempt")).to_contain_text("You are doubled. Play on for 4, or drop and lose 2.")


def test_a_throw_in_a_sentence_is_never_broken_across_lines(player, site):
    page = open_screen(player, site, "editor/15@res:15@res:w:name")
    lines = """async () => {
      const p = document.querySelector(".reason"), range = new Range(), tops = [];
      p.style.cssText = "width: 0; overflow-wrap: normal";
      const walker = document.createTreeWalker(p, NodeFilter.SHOW_TEXT);
      for (let text; (text = walker.nextNode()); )
        for (const { index } of text.data.matchAll(/\\d-\\d/g)) {
          range.setStart(text, index);
          range.setEnd(text, index + 3);
          tops.push(range.getClientRects().length);
        }
      return tops;
    }"""
    player.button("Analyse").click()
    page.locator(".reason").first.wait_for()
    assert set(page.evaluate(lines)) == {1}


def test_a_files_problems_stand_beside_its_review(player, site):
    page = open_screen(player, site, "study")
    drop(page, "7 point match\nGame 1\nAda : 0   Bo : 0\n1) 31: 8/5 6/5   62: <b>\n2) Doubles   Drops")
    expect(page.locator(".problems")).to_contain_text('Line 4: "<b>" is not a move')
    expect(page.get_by_text("Ada won 1 point. Plays are left out.")).to_be_visible()


def test_a_deep_review_can_be_cancelled(player, site):
    page = open_screen(player, site, "study")
    long = Record.of([game for seed in range(1, 4) for game in played(seed).games])
    page.locator("input[type=file]").set_input_files(
        {"name": "a", "mimeType": "", "buffer": str(long).encode()}
    )
    expect(page.get_by_text("After 3 games")).to_be_visible()
    page.locator(".worst button").first.click()
    expect(page.locator(".decision .badge")).to_be_visible()
    page.get_by_role("group", name="Game").get_by_label("3").check()
    player.button("Deep review").click()
    player.button("Cancel").click()
    expect(player.button("Deep review")).to_be_enabled()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.get_by_role("group", name="Game").get_by_label("3")).to_be_checked()


def test_the_editor_sets_up_links_to_and_plays_on_from_a_position(player, site):
    page = open_screen(player, site, "editor")
    text = page.get_by_label("The position as text")
    expect(text).to_have_value("15@res:15@res:w:roll")
    for place in 20, 20, 13, OFF:
        player.tap_at(*player.place_centre(place))
    page.get_by_label("Removes").check()
    player.tap_at(*player.place_centre(OFF))
    expect(page.get_by_text("That checker is back in the reserve.")).to_be_visible()
    page.get_by_role("combobox", name="Stage").select_option("65")
    page.get_by_role("combobox", name="Cube").select_option("Black's, at 2")
    position = "12@res,2@20,13:15@res:w:65:cube=2b"
    expect(text).to_have_value(position)
    assert page.url == f"{site.url}#/editor/{position}"

    page.get_by_label("Adds").check()
    text.fill("14@res,20:14@res,5:w:65")
    text.press("Enter")
    expect(page.locator(".problem")).to_have_text("Both sides stand on one point: White's 20 is Black's 5.")
    expect(player.button("Analyse")).to_be_disabled()
    text.fill("16@res:15@res:w:65")
    text.press("Enter")
    expect(page.locator(".problem")).to_contain_text("White has 16 checkers")

    open_screen(player, site, f"editor/{position}")
    player.button("Analyse").click()
    expect(page.locator(".plays")).to_contain_text(
        str(coach_at("expert").hint(Position.parse(position))[0].reason)
    )
    player.tap_at(*player.place_centre(13))
    expect(text).to_have_value(position.replace("12@res", "11@res").replace(",13", ",2@13"))
    player.button("Play on").dblclick()
    assert player.phase == "move"
    assert player.checkers("w") == {RESERVE: 11, 20: 2, 13: 2}
    assert len(site.store.tables(LOCAL_PROFILE)) == 1


def test_the_editor_drags_either_colour_and_says_that_a_link_is_cut_off(new_player, site):
    player = new_player("phone", reduced_motion="reduce")
    page = open_screen(player, site, "editor/14@res,20:14@r")
    expect(page.get_by_text("This link is cut off")).to_be_in_viewport(ratio=1)
    text = page.get_by_label("The position as text")
    text.fill("14@res,20:14@res,20:w:65")
    text.press("Enter")
    expect(page.locator(".problem")).to_have_count(0)
    page.evaluate("scrollTo(0, 0)")
    source, target = player.place_centre(5), player.place_centre(8)
    page.mouse.move(*source)
    page.mouse.down()
    page.mouse.move(*target, steps=3)
    page.mouse.up()
    expect(text).to_have_value("14@res,20:14@res,17:w:65")
    player.button("Analyse").click()
    best, board = page.locator(".plays tbody").first, page.locator(".board")
    expect(best).to_be_in_viewport(ratio=1)
    assert best.bounding_box()["y"] > board.bounding_box()["y"] + board.bounding_box()["height"]


def test_the_editor_has_its_analysis_after_back_and_a_tap_leaves_the_board_as_it_lies(new_player, site):
    player = new_player("phone", reduced_motion="reduce")
    page = open_screen(player, site, "editor/14@res,20:14@res,20:b:65")
    player.button("Analyse").click()
    plays = page.locator(".plays").inner_text()
    page.get_by_role("link", name="Study").click()
    page.get_by_text("Your rating").first.wait_for()
    page.go_back()
    assert page.locator(".plays").inner_text() == plays
    page.locator(".plays").evaluate("plays => plays.scrollIntoView()")
    page.locator(".board:not(.upright) .place").first.wait_for()
    spot = player.place_centre(13)
    player.tap_at(*spot)
    expect(page.get_by_label("The position as text")).to_have_value("14@res,20:13@res,20,13:b:65")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert player.place_centre(13) == pytest.approx(spot, abs=1)
    board = page.locator(".board").bounding_box()
    assert player.button("Analyse").bounding_box()["y"] >= board["y"] + board["height"]


def test_a_screen_that_cannot_be_fetched_is_told_in_plain_words(player, site):
    page = open_screen(player, site, "rules")
    page.route("**/study*.js", lambda route: route.abort())
    page.get_by_role("link", name="Study").click()
    expect(page.locator("#notice")).to_have_text("The server cannot be reached just now.")


def test_the_editor_reads_and_gives_ids(player, site):
    xgid, gnubg = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:0:10", "4HPwATDgc/ABMA:cIkKAAAAAAAE"
    page = open_screen(player, site, f"editor/{gnubg}")
    expect(page.get_by_label("XGID")).to_have_value(xgid)
    text = page.get_by_label("The position as text")
    text.fill("Position ID: 4HPwATDgc/ABMA\nMatch ID: cIkKAAAAAAAA")
    text.press("Enter")
    expect(page.get_by_text("the Jacoby rule, which we do not play")).to_be_visible()
    expect(text).to_have_value(str(Position.parse(xgid)))
    expect(page.get_by_label("GNU Backgammon ID")).to_have_value(gnubg)

    player.button("Play on").click()
    assert player.phase == "move"
    open_screen(player, site, "games")
    with page.expect_download() as download:
        page.get_by_role("button", name="as .mat").click()
    assert download.value.suggested_filename.endswith(".mat")
    assert "0 point match" in download.value.path().read_text("utf-8")


def test_in_the_editor_a_house_rule_turns_off_the_one_that_it_excludes(player, site):
    page = open_screen(player, site, "editor/15@res:15@res:w:roll:rules=european,no-gammons")
    page.get_by_text("House rules").click()
    page.get_by_label(re.compile("^Per.checker", re.IGNORECASE)).click()
    expect(page.get_by_label("The position as text")).to_have_value(re.compile("[=,]per-checker$"))
    assert "no-gammons" not in page.url


def test_a_missed_puzzle_comes_back(player, site):
    def answer(play):
        if play in ("double", "no double", "take", "drop"):
            player.button(play.capitalize()).click()
        else:
            page.get_by_label("Type a play").fill(play)
            page.keyboard.press("Enter")

    def best(starter):
        return coach_at("expert").hint(Position.parse(starter.position))[0].text

    page, (first, *next_three) = open_screen(player, site, "puzzles"), starters()[:4]
    answer(first.tempting)
    expect(page.locator(".decision")).to_contain_text(re.compile("Not the best.*Better"))
    player.button("Try again").click()
    answer(best(first))
    expect(page.locator(".decision")).to_contain_text("will come back, since only the first try counts")
    for starter in (*next_three, first):
        player.button("Next puzzle").click()
        expect(page.locator(".attempt")).to_be_visible()
        expect(page.get_by_text("Missed before")).to_have_count(int(starter is first))
        answer(best(starter))
        expect(page.locator(".decision h2")).to_have_text("Solved")
        expect(page.locator(".decision .reason")).to_be_visible()
    expect(page.locator(".solved")).to_have_text(f"4 of {len(starters())} solved")


def coach_screens(player, site):
    page = player.page
    site.reset(tutor=True)
    player.open(site.url, site.table(NAMING, black=CLUB))
    player.press("Hint")
    page.locator(".plays").wait_for()
    yield "a hint"
    player.press(re.compile("^Double 3"))
    player.tap_primary()
    page.locator(".advice .badge").wait_for()
    yield "the tutor"
    player.press("Show me")
    yield "the better play"
    open_screen(player, site, f"review/{finished_table(site.store).id}")
    expect(page.locator(".graph")).to_be_visible()
    yield "a review"
    player.button("Try again").click()
    page.locator(".attempt .strip").wait_for()
    yield "another try"
    open_screen(player, site, "study").get_by_text("Each game").click()
    yield "study"
    open_screen(player, site, "puzzles").locator(".attempt .strip").wait_for()
    yield "a puzzle"
    open_screen(player, site, "daily").locator(".attempt").wait_for()
    yield "the daily puzzle"
    open_screen(player, site, "weaknesses").locator(".themes").wait_for()
    yield "weaknesses"
    open_screen(player, site, f"editor/{LAST_TWO}:match=5").get_by_text("House rules").click()
    player.button("Analyse").click()
    page.locator(".plays").wait_for()
    yield "an analysis"
    player.button("Roll out").click()
    expect(page.locator(".rollout table")).to_be_visible()
    yield "a rollout"


@pytest.mark.parametrize(("size", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_axe_finds_nothing_and_nothing_is_too_wide(new_player, site, size, theme):
    player = new_player(size, color_scheme=theme, reduced_motion="reduce")
    assert faults_by_screen(player, coach_screens(player, site)) == {}
