"""The licences of all that the site bundles. Pyodide's package has none, so its parts' are kept here.

After a change of Pyodide, check licences/ against what it holds.
"""

import json
import zipfile
from collections.abc import Iterator

from site_build.archives import wheels
from site_build.folders import HERE, PYODIDE, ROOT, files_in

_PREFACE = """\
This site bundles the programs below, each under its own licence.

Pyodide {version} is as its authors published it. Its source is at https://github.com/pyodide/pyodide.
It holds Python, and was built with Emscripten. SQLite and XZ's library are in it too, and ask for no notice.
Python's library and the other packages are compiled to bytecode, and modules that the game does not use are
left out or emptied.
"""


def _licences() -> Iterator[tuple[str, bytes]]:
    yield "aceydeucey", (ROOT / "LICENSE").read_bytes()
    yield "noble-hashes", (ROOT / "node_modules/@noble/hashes/LICENSE").read_bytes()
    for name, text in files_in(HERE / "licences").items():
        yield name.removesuffix(".txt").replace("-", " "), text
    for wheel in wheels():
        with zipfile.ZipFile(wheel) as files:
            for path in files.namelist():
                if ".dist-info/licenses/" in path and not path.endswith("/"):
                    yield path.replace(".dist-info/licenses/", ": "), files.read(path)


def notices() -> bytes:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    sections = (f"\n\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.decode()}" for title, text in _licences())
    # The mark tells a browser the encoding, which a static host may not.
    return "".join([_PREFACE.format(version=version), *sections]).encode("utf-8-sig")
