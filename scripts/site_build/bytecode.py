"""Find the modules that the application needs, and compile them. This runs in Pyodide, for its Python.

It writes build/site/modules.pickle: the path and the content of each file, by the part that it belongs to.
"""

import ast
import hashlib
import importlib.util
import marshal
import pickle
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "scripts"))
sys.dont_write_bytecode = True

from site_build.imports import imports_of  # noqa: E402
from site_build.left_out import EMPTIED, NOT_IN_A_BROWSER, UNUSED, among, lacking  # noqa: E402

WORK = ROOT / "build/site"
COMPILER = [Path(__file__).with_name(name) for name in ("bytecode.py", "imports.py", "in_pyodide.mjs")]
OURS = "aceydeucey"
# These, with their submodules, are where the search starts. No import statement shows that they are needed.
STARTS = (
    *("aceydeucey.app", "aceydeucey.worker", "aceydeucey.engine.kernels.prebuilt"),
    *(
        "_pyodide",
        "_strptime",
        "_pylong",
        "encodings",
        "importlib.readers",
        "pyodide",
        "_sysconfigdata__emscripten_wasm32-emscripten",
    ),
    *("msgspec._utils", "numpy._core._methods", "numpy._core._exceptions", "numpy._core._dtype_ctypes"),
)


class Module(NamedTuple):
    part: str
    path: str
    content: bytes


def _files() -> Iterator[Module]:
    for part, archive in [
        ("stdlib", ROOT / "node_modules/pyodide/python_stdlib.zip"),
        *(("numpy" if "numpy" in it.name else "app", it) for it in sorted(WORK.glob("wheels/*.whl"))),
    ]:
        with zipfile.ZipFile(archive) as files:
            # Where a module comes in both forms, the last is taken, and the plain one is smaller.
            for path in sorted(files.namelist(), key=lambda path: path.endswith(".py")):
                if path.endswith((".py", ".so")) and "/tests/" not in path:
                    yield Module(part, path, files.read(path))
    for file in (ROOT / "src").rglob("*.py"):
        yield Module("app", file.relative_to(ROOT / "src").as_posix(), file.read_bytes())


def _name(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _compiled(module: Module) -> tuple[bytes, set[str]]:
    """The content of its .pyc file, and its imports. Libraries lose their docstrings."""
    tree, lean = ast.parse(module.content), not module.path.startswith(OURS)
    code = compile(tree, module.path, "exec", dont_inherit=True, optimize=2 if lean else 0)
    package = module.path.rpartition("/")[0].replace("/", ".")
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code), set(imports_of(tree, package))


def main() -> None:
    modules = {_name(module.path): module for module in _files()}
    modules |= {name: Module("numpy", f"{name.replace('.', '/')}.py", b"") for name in EMPTIED}
    compiler = hashlib.sha256(sys.version.encode() + b"".join(map(Path.read_bytes, COMPILER)))
    kept = WORK / f"bytecode-{compiler.hexdigest()[:8]}"
    cache = pickle.loads(kept.read_bytes()) if kept.exists() else {}
    parts: dict[str, dict[str, bytes]] = {"stdlib": {}, "app": {}, "numpy": {}}
    waiting, seen, used = [name for name in modules if among(name, STARTS)], set(), {}
    while waiting:
        name = waiting.pop()
        if name in seen or name not in modules or among(name, NOT_IN_A_BROWSER + UNUSED):
            continue
        seen.add(name)
        waiting.append(name.rpartition(".")[0])
        part, path, content = module = modules[name]
        if path.endswith(".py"):
            key = path, hashlib.sha256(content).digest()
            content, imports = used[key] = cache.get(key) or _compiled(module)
            path += "c"
            waiting += imports
            if among(name, (OURS,)) and (lacks := lacking(imports, {*modules, *sys.builtin_module_names})):
                sys.exit(f"{name} imports {lacks[0]}, which the site lacks: see left_out.py and wheels.txt")
        if not FrozenImporter.find_spec(name):
            parts[part][path] = content
    kept.write_bytes(pickle.dumps(used))
    (WORK / "modules.pickle").write_bytes(pickle.dumps(parts))


if __name__ == "__main__":
    main()
