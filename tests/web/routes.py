"""Every route, who may use it, and a request to try it with."""

from typing import NamedTuple

START = "15@res:15@res:w:65"


class Rule(NamedTuple):
    """`status` is for those who may. Where the engine would start, the request is one that it refuses."""

    who: str
    status: int = 200
    query: str = ""
    body: dict | None = None


ROUTES = {
    "GET /": Rule("anybody"),
    "GET /health": Rule("anybody"),
    "POST /api/links/look": Rule("anybody", 404, body={"token": "x"}),
    "POST /api/links/use": Rule("anybody", 404, body={"token": "x"}),
    "POST /api/enter": Rule("admitted"),
    "GET /api/games": Rule("admitted"),
    "GET /api/diagram": Rule("admitted", query=f"position={START}"),
    "GET /api/games/{number}/dice": Rule("seated"),
    "GET /api/games/{number}/seals": Rule("seated"),
    "GET /api/games/{number}/record": Rule("seated"),
    "GET /api/games/{number}/hint": Rule("seated", 400),
    "GET /api/games/{number}/tutor": Rule("seated", 400, "action=done"),
    "POST /api/games/{number}/review": Rule("seated", 400),
    "POST /api/games/{number}/seat": Rule("seated"),
    "DELETE /api/games/{number}/seat": Rule("at home", 404),
    "POST /api/games/{number}/friends-seat": Rule("owner"),
    "POST /api/invitations": Rule("at home", body={"name": "Ada"}),
    "GET /api/invitations": Rule("at home"),
    "DELETE /api/invitations/{number}": Rule("at home", 404),
    "POST /api/pairings": Rule("at home"),
    "GET /api/pairings": Rule("at home"),
    "DELETE /api/pairings/{number}": Rule("at home", 404),
    "GET /api/position": Rule("at home", query=f"text={START}"),
    "GET /api/picture": Rule("at home", query=f"position={START}"),
    "POST /api/attempt": Rule("at home", body={"position": START, "actions": []}),
    "POST /api/position": Rule("at home", 400, body={}),
    "GET /api/puzzles": Rule("at home"),
    "GET /api/ratings": Rule("at home"),
    "GET /api/analysis": Rule("engine", 400, "position=x"),
    "POST /api/verdict": Rule("engine", 400, body={"position": "x", "play": ""}),
    "POST /api/rollout": Rule("engine", 400, body={"position": "x"}),
    "POST /api/review": Rule("engine", 422, "level=x"),
    "POST /api/games": Rule("engine", body={"position": START}),
}


def ask(browser, route, table):
    (method, path), rule = route.split(), ROUTES[route]
    path = path.format(number=table if "games" in path else 10**30)
    return browser.request(method, f"{browser.url}{path[1:]}?{rule.query}", json=rule.body)
