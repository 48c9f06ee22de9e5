"""Back up and Restore, and what the menu gives for a bug report."""

from pathlib import Path

from browser.friends import menu
from playwright.sync_api import expect

from aceydeucey import __version__

SAMPLE = Path(__file__).parents[1] / "app/backups/version1.json"


def restore(player, path):
    with player.page.expect_file_chooser() as chooser:
        player.button("Restore from a file").click()
    chooser.value.set_files(path)


def test_a_backup_is_restored_saved_and_restored_again(site, new_player, tmp_path):
    player = new_player("phone", reduced_motion="reduce")
    player.open(site.url)
    menu(player, "Back up and Restore")
    sheet = player.page.locator("dialog")
    restore(player, __file__)
    expect(sheet).to_contain_text("not a backup")
    restore(player, SAMPLE)
    expect(sheet).to_contain_text("4 games were added.")
    with player.page.expect_download() as download:
        player.button("Back up").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    restore(player, saved)
    expect(sheet).to_contain_text("here already")
    player.page.goto(f"{site.url}#/games")
    expect(player.page.locator(".games li")).to_have_count(5)  # with the imported file


def test_a_report_has_the_version_the_browser_and_the_position(site, new_player):
    player = new_player("phone", reduced_motion="reduce")
    player.open(site.url, site.table("15@res:15@res:w:65"))
    player.button("Menu").click()
    expect(player.page.locator("dialog")).to_contain_text(f"Acey-Deucey {__version__}")
    player.button("Report a problem").click()
    report = player.page.get_by_role("textbox", name="Report a problem").input_value()
    assert all(fact in report for fact in (__version__, "Chrome", "15@res:15@res:w:65"))
    assert "Ada" not in report
