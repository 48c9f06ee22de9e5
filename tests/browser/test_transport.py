"""A question outlives one lost connection, and fails clearly after that."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.server_only
ASK = """async text => (await import('/static/server.js')).server.ask({type: 'position', text})
    .then((position) => position.text, (error) => error.message)"""
START = "15@res:15@res:w:65"


@pytest.mark.parametrize(("losses", "outcome"), [(1, START), (2, "The server cannot be reached just now.")])
def test_a_question_is_asked_again_on_the_next_connection(player, site, losses, outcome):
    lost = []

    def relay(socket):
        def pass_on(text):
            if '"position"' in text and len(lost) < losses:
                lost.append(text)
                socket.close()
            else:
                server.send(text)

        server = socket.connect_to_server()
        socket.on_message(pass_on)

    player.page.route_web_socket("**/socket*", relay)
    player.page.goto(f"{site.url}#/games")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Your games")
    assert player.page.evaluate(ASK, START) == outcome
    assert len(lost) == losses
    assert "limit is 4,096" in player.page.evaluate(ASK, "x" * 5000)
    assert "too large" in player.page.evaluate(ASK, "x" * 100_000)
