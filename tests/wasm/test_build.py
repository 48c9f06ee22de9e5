import ast
import base64
import gzip
import hashlib
import json

import pytest
from site_build.folders import files_in
from site_build.imports import imports_of
from site_build.left_out import lacking


@pytest.fixture(scope="module")
def files(built_site):
    return files_in(built_site)


@pytest.fixture(scope="module")
def listing(built_site):
    return json.loads(next(built_site.glob("*/files.json")).read_bytes())


def test_the_list_of_files_is_whole_and_true(files, listing):
    version, entries = listing["version"], {entry["path"]: entry for entry in listing["files"]}
    assert files.keys() - entries.keys() == {"sw.js", f"{version}/files.json"}
    assert {path for path in entries if not path.startswith(version)} == {
        "index.html",
        "manifest.webmanifest",
    }
    for path, entry in entries.items():
        assert (
            base64.b64decode(entry["integrity"].removeprefix("sha256-"))
            == hashlib.sha256(files[path]).digest()
        )


@pytest.mark.parametrize(
    ("stages", "most"), [({"screen"}, 300_000), ({"screen", "start", "engine"}, 9_000_000)]
)
def test_a_first_visit_downloads_no_more_than_its_budget(files, listing, stages, most):
    needed = [files[entry["path"]] for entry in listing["files"] if entry["stage"] in stages]
    assert most / 10 < sum(len(gzip.compress(content, 6)) for content in needed) <= most


def test_every_bundled_package_has_its_licence(files, listing, pytestconfig):
    notices = files[f"{listing['version']}/licences.txt"].decode("utf-8-sig")
    pins = (pytestconfig.rootpath / "scripts/site_build/wheels.txt").read_text().splitlines()[1:]
    for title in "Pyodide", "Python", *(pin.replace("-", "_").replace("==", "-") for pin in pins):
        assert f"=\n{title}" in notices


@pytest.mark.parametrize(
    ("source", "missing"),
    [
        ("import json, numpy as np; np.zeros(1)", []),
        ("def late():\n    from email import utils", ["email", "email.utils"]),
        ("from importlib import metadata", ["importlib.metadata"]),
        ("np.random.default_rng(), np.linalg.solve", ["numpy.linalg", "numpy.random"]),
        ("import rich", ["rich"]),
        ("from ..simulation.workers import cores", []),
    ],
)
def test_the_build_finds_imports_that_would_fail_on_the_site(source, missing):
    imports = set(imports_of(ast.parse(source), "aceydeucey.app"))
    assert lacking(imports, {"aceydeucey", "email", "importlib", "json", "numpy"}) == missing
