"""Python and all that it runs, in the few files that page/worker/runtime.js loads.

They are gzipped here, since a static host may not do it. Their names hide that, or a host might unzip them.
"""

import gzip
import io
import json
import pickle
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import version
from pathlib import Path

from site_build.folders import HERE, PACKAGE, PYODIDE, ROOT, Files, files_in, made

FIRST_NET = "aceydeucey/engine/nets/european.safetensors"
KERNELS = "aceydeucey/engine/kernels/_compiled.so"


def _sources(*names: str) -> list[bytes]:
    return [(HERE / name).read_bytes() for name in names]


def pyodide_facts() -> dict[str, str]:
    facts: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return facts


def wheels() -> list[Path]:
    facts = pyodide_facts()
    platform = f"--platform=pyemscripten_{facts['abi_version']}_wasm32", f"--python-version={facts['python']}"

    def download(folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        pip = sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "download"
        subprocess.run([*pip, "--no-deps", *platform, "-r", HERE / "wheels.txt", "-d", folder], check=True)

    return sorted(made("wheels", [*_sources("wheels.txt"), str(platform).encode()], download).iterdir())


def kernels() -> bytes:
    def compile_them(path: Path) -> None:
        print("Compiling the engine to WebAssembly ...", flush=True)
        subprocess.run([sys.executable, "-m", "site_build.kernels", path], cwd=HERE.parent, check=True)

    tools = [version(name).encode() for name in ("numba", "llvmlite", "ziglang")]
    engine = files_in(PACKAGE / "engine", "**/*.py").values()
    inputs = [*tools, *engine, *_sources("kernels.py", "extension.py", "extension.h", "simd.ll")]
    return made("kernels.so", inputs, compile_them).read_bytes()


def modules() -> dict[str, Files]:
    def compile_them(_: Path) -> None:
        script = (HERE / "bytecode.py").relative_to(ROOT).as_posix()
        subprocess.run(["node", HERE / "in_pyodide.mjs", ROOT, script], check=True)

    ours = [name.encode() + content for name, content in files_in(PACKAGE, "**/*.py").items()]
    libraries = [path.read_bytes() for path in (PYODIDE / "python_stdlib.zip", *wheels())]
    inputs = [*ours, *libraries, *_sources("bytecode.py", "imports.py", "in_pyodide.mjs", "left_out.py")]
    parts: dict[str, Files] = pickle.loads(made("modules.pickle", inputs, compile_them).read_bytes())
    return parts


def _tar(files: Files) -> bytes:
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def _zip(files: Files) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
    return packed.getvalue()


def _gzipped(name: str, content: bytes) -> bytes:
    return made(name, [content], lambda path: path.write_bytes(gzip.compress(content, mtime=0))).read_bytes()


def archives(kernels: bytes, modules: dict[str, Files]) -> dict[str, Files]:
    """The archives, by the stage at which they are needed."""
    data = {
        f"aceydeucey/{path}": content
        for path, content in files_in(PACKAGE).items()
        if not path.startswith("page/") and not path.endswith(".py")
    }
    nets = {path: data.pop(path) for path in list(data) if "/nets/" in path}
    stages = {
        "start": {
            "python.bin": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "stdlib.bin": _zip(modules["stdlib"]),
            "app.bin": _tar(modules["app"] | data),
        },
        "engine": {
            "numpy.bin": _tar(modules["numpy"]),
            "engine.bin": _tar({KERNELS: kernels, FIRST_NET: nets.pop(FIRST_NET)}),
        },
        "later": {"nets.bin": _tar(nets)},
    }
    return {
        stage: {name: _gzipped(name, content) for name, content in files.items()}
        for stage, files in stages.items()
    }
