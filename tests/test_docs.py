"""The examples in the README and in docs/ do what they say.

`pycon` blocks are doctests and `python` blocks are run, sharing names down a page. In a `console` block, each
`$ aceydeucey ...` is run and must print what follows it, where `...` stands for anything. A block marked
`text title="NAME"` is saved as that file first. Other blocks are not run.
"""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
RUN = ("pycon", "python", "console")


def blocks(page):
    return [token for token in MarkdownIt().parse(page.read_text("utf-8")) if token.type == "fence"]


PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if any(block.info in RUN for block in blocks(page))
]


def run_doctest(text, names, page, line):
    test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), line)
    report = []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    failed, attempted = runner.run(test, out=report.append, clear_globs=False)
    assert attempted
    assert not failed, "".join(report)
    names.update(test.globs)


def run_console(text):
    before, *commands = re.split(r"^\$ ", text, flags=re.MULTILINE)
    assert not before, "a console block begins with a command"
    for command in commands:
        line, _, expected = command.partition("\n")
        program, *arguments = shlex.split(line, comments=True)
        module = {"aceydeucey": ["-m", "aceydeucey"], "python": []}[program]
        done = subprocess.run(
            [sys.executable, *module, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(expected, done.stdout, flags), f"$ {line}\n{done.stdout}"
        assert done.returncode == (2 if expected.startswith("aceydeucey: ") else 0), f"$ {line}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(page):
        if block.info == "pycon":
            run_doctest(block.content, names, page, block.map[0] + 1)
        elif block.info == "python":
            exec(compile("\n" * (block.map[0] + 1) + block.content, page, "exec"), names)
        elif block.info == "console":
            run_console(block.content)
        elif title := re.fullmatch(r'text title="(.+)"', block.info):
            Path(title[1]).write_text(block.content, "utf-8")


def anchors(page):
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    titles = (after.content for token, after in pairwise(tokens) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_between_the_pages_leads_somewhere():
    broken = []
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / (path or page.name)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
