"""The page's own words are all in its catalogue, and the catalogue holds nothing else."""

import re
from pathlib import Path

import aceydeucey

PAGE = Path(aceydeucey.__file__).parent / "page"
CATALOGUES = sorted(PAGE.glob("labels/en*.js"))
CODE = {
    path.relative_to(PAGE).as_posix(): re.sub(r"(?s)/\*.*?\*/|(?m:^ *//[^\n]*)", "", path.read_text("utf-8"))
    for path in PAGE.rglob("*.js")
    if path not in CATALOGUES and path.parent.name != "vendor"
}


def test_every_label_is_used():
    keys = re.findall(r'(?m)^  "([\w.]+)":', "".join(path.read_text("utf-8") for path in CATALOGUES))
    code = "".join(CODE.values())
    assert len(keys) == len(set(keys)) > 0
    chosen_at_run_time = tuple(re.findall(r"say\(`([\w.]+)\$\{", code))
    assert [key for key in keys if f'"{key}"' not in code and not key.startswith(chosen_at_run_time)] == []


def test_apostrophes_are_straight():
    catalogues = [*CATALOGUES, *PAGE.parent.rglob("*.toml")]
    assert [path.name for path in catalogues if "\u2019" in path.read_text("utf-8")] == []


def test_no_module_has_a_sentence_of_its_own():
    found = {name: re.findall(r"""["`][A-Z][a-z]* [a-z][^"`]*""", code) for name, code in CODE.items()}
    assert {name: sentences for name, sentences in found.items() if sentences} == {}
