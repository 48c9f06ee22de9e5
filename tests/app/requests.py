"""Every request, who may make it, and one to try it with."""

from typing import NamedTuple

START = "15@res:15@res:w:65"
TODAY = {"today": "2031-05-17"}
NO_SUCH = 2**53 - 1


class Rule(NamedTuple):
    """`outcome` is for those who may. Where the engine would start, the request is one that it refuses."""

    who: str
    outcome: str = "ok"
    fields: dict = {}  # noqa: RUF012


def on_table(who, outcome="ok", **fields):
    return Rule(who, outcome, {"table": "the table"} | fields)


EDITED = {
    "checkers": dict.fromkeys("wb", [0] * 26 + [15]),
    "turn": "w",
    "stage": "roll",
    "preset": "european",
}
REQUESTS = {
    "ping": Rule("admitted"),
    "cancel": Rule("admitted", fields={"request": "12345678"}),
    "settings": Rule("admitted", fields={"changes": {"sound": False}}),
    "games": Rule("admitted"),
    "backup": Rule("admitted"),
    "restore": Rule("at home", "invalid", {"content": ""}),
    "rules": Rule("admitted", fields={"preset": "european", "switches": []}),
    "family": Rule("admitted", fields={"preset": "american", "switches": []}),
    "lesson": Rule("admitted", fields={"chapter": 1}),
    "new": Rule("at home", fields={"setup": {"opponent": "person"}}),
    "leave": Rule("admitted"),
    "open": on_table("seated"),
    # These follow `open`, and so find the table on show if that was allowed.
    "look": Rule("watching", "invalid", {"line": 99, "whole_turn": False}),
    "act": on_table("watching", "stale", seq=0, kind="throw"),
    "explain": on_table("watching", "stale", seq=0, to=1, **{"from": 2}),
    "finish": on_table("watching", "stale", seq=0),
    "again": on_table("watching", "stale", seq=0),
    "coach": Rule("watching", "stale", {"table": NO_SUCH, "agree": True}),
    "dice": on_table("seated"),
    "remove": on_table("seated", removed=False),
    "seals": on_table("seated"),
    "record": on_table("seated"),
    "hint": on_table("seated", "invalid"),
    "tutor": on_table("seated", "invalid", action="done"),
    "review": on_table("seated", "invalid"),
    "sum-up": on_table("seated", "invalid"),
    "candidates": Rule("admitted", "not-found", {"review": NO_SUCH, "decision": 0}),
    "imports": Rule("at home"),
    "remove-import": Rule("at home", fields={"file": NO_SUCH}),
    "review-import": Rule("engine", "not-found", {"file": NO_SUCH}),
    "move-seat": on_table("seated"),
    "take-seat-back": on_table("at home", "not-found"),
    "friends-seat": on_table("owner"),
    "say": on_table("seated", text="Hello"),
    "chat": on_table("seated"),
    "absence": on_table("seated"),
    "claim": on_table("seated", "invalid"),
    "decline-again": on_table("seated"),
    "share": Rule("running it", fields={"on": True}),
    "invite": Rule("at home", fields={"name": "Ada"}),
    "invitations": Rule("at home"),
    "withdraw": Rule("at home", "not-found", {"link": NO_SUCH}),
    "pair": Rule("at home"),
    "granted": Rule("at home"),
    "revoke": Rule("at home", "not-found", {"device": NO_SUCH}),
    "position": Rule("at home", fields={"text": START}),
    "edit": Rule("at home", fields=EDITED | {"switches": [], "cube": None, "match": None}),
    "picture": Rule("at home", fields={"position": START}),
    "attempt": Rule("at home", fields={"position": START, "actions": []}),
    "puzzles": Rule("at home", fields=TODAY),
    "drill": Rule("at home", fields=TODAY | {"theme": "cube"}),
    "daily": Rule("at home", fields=TODAY),
    "weaknesses": Rule("at home"),
    "try-puzzle": Rule("engine", "invalid", TODAY | {"position": "x", "play": ""}),
    "try-daily": Rule("engine", "invalid", TODAY | {"play": "x"}),
    "ratings": Rule("at home"),
    "analysis": Rule("engine", "invalid", {"position": "x"}),
    "verdict": Rule("engine", "invalid", {"position": "x", "play": ""}),
    "replies": Rule("engine", "invalid", {"position": "x", "side": "w"}),
    "rollout": Rule("engine", "invalid", {"position": "x"}),
    "review-file": Rule("engine", "invalid", {"content": ""}),
    "play-from": Rule("engine", fields={"position": START}),
}


def outcome(page, request, table):
    fields = {
        name: table if value == "the table" else value for name, value in REQUESTS[request].fields.items()
    }
    return page.request(request, **fields).get("kind", "ok")


def check(visitor, table, refusals):
    """Make every request. `refusals` has the outcome for each kind that this visitor may not make."""
    if "seated" in refusals:
        refusals = refusals | {"watching": "invalid"}
    with visitor.page() as page:
        found = {request: outcome(page, request, table) for request in REQUESTS}
    assert found == {request: refusals.get(rule.who, rule.outcome) for request, rule in REQUESTS.items()}
