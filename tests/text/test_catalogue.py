"""The catalogues against the code that uses them."""

import ast
import pickle
import re
from fnmatch import filter as matching
from pathlib import Path
from string import Formatter

import pytest

import aceydeucey
from aceydeucey.rules.wording import fill, read_catalogue
from aceydeucey.text import YOU, Message

SOURCE = Path(aceydeucey.__file__).parent
NODES = [node for path in SOURCE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def flat(entries, prefix=""):
    for name, entry in entries.items():
        yield from flat(entry, f"{prefix}{name}.") if isinstance(entry, dict) else [(prefix + name, entry)]


RULES = dict(flat(read_catalogue(SOURCE / "rules/en.toml")))
TEXT = dict(flat({path.stem: read_catalogue(path) for path in SOURCE.glob("text/en/*.toml")}))


def patterns(node):
    """Return the keys that an expression can be, with a star for what is filled in."""
    if isinstance(node, ast.IfExp):
        return patterns(node.body) + patterns(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


WRITTEN = {each for node in NODES for each in patterns(node) if re.fullmatch(r"[a-z_]+\.[\w.*-]+", each)}


def fields(template):
    return {name.lower() for _, name, *_ in Formatter().parse(template) if name is not None}


@pytest.mark.parametrize(("catalogue", "callers"), [(RULES, {"phrase"}), (TEXT, {"say", "Message"})])
def test_every_key_in_the_code_has_a_template_and_is_given_its_fields(catalogue, callers):
    calls = [node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") in callers]
    assert len(calls) > 50
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        for pattern in patterns(call.args[0]):
            keys = [key for key in matching(catalogue, pattern) if key == pattern or key not in WRITTEN]
            assert keys, pattern
            assert None in given or all(fields(catalogue[key]) <= given for key in keys), pattern


def test_every_template_is_used():
    keys = [*RULES, *TEXT]
    assert set(keys) - {key for pattern in WRITTEN for key in matching(keys, pattern)} == set()


def test_no_field_stands_inside_another_where_a_name_could_pass_for_its_syntax():
    for key, template in (RULES | TEXT).items():
        for _, _, spec, _ in Formatter().parse(template):
            assert "{" not in (spec or "") and (spec or "").count("|") <= 2, key


@pytest.mark.parametrize(
    ("who", "points", "said"),
    [
        (YOU, 1, "You win 1 point."),
        (Message("game.computer"), 2, "The computer wins 2 points."),
        ("You", 0, "You wins 0 points."),
        ("de {Wit}|#", 1, "de {Wit}|# wins 1 point."),
    ],
)
def test_a_template_fits_the_person_and_the_number_and_leaves_a_name_alone(who, points, said):
    message = Message("game.event.end", who=who, points=points)
    assert str(message) == said
    assert pickle.loads(pickle.dumps(message)) == message


def test_a_list_is_written_out():
    assert [fill("{all}", {"all": [1, 2, 3][:count]}) for count in range(4)] == [
        "",
        "1",
        "1 and 2",
        "1, 2 and 3",
    ]
