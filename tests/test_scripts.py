"""The scripts and benchmarks take too long to run here, but must not fall behind the package."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "script", sorted([*ROOT.glob("scripts/*.py"), *ROOT.glob("benchmarks/*.py")]), ids=lambda path: path.name
)
def test_what_it_imports_from_the_project_exists(script):
    nodes = ast.walk(ast.parse(script.read_text("utf-8")))
    for node in (node for node in nodes if isinstance(node, ast.ImportFrom)):
        names = {}
        exec(ast.unparse(node), names)
        assert {alias.asname or alias.name for alias in node.names} <= set(names)
