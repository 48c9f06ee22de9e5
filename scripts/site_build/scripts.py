"""The page's scripts and styles, bundled by esbuild."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from site_build.folders import PAGE, ROOT, Files, files_in

ESBUILD = ROOT / "node_modules/.bin/esbuild"


class Bundle(NamedTuple):
    files: Files
    imports: dict[str, list[str]]  # what each file imports as it loads

    def needed_by(self, name: str) -> set[str]:
        return {name}.union(*map(self.needed_by, self.imports[name]))


def bundle(entries: dict[str, Path], *options: str) -> Bundle:
    """`entries` are named without a suffix."""
    with tempfile.TemporaryDirectory() as folder:
        out, report = Path(folder, "out"), Path(folder, "report.json")
        named = [f"{name}={path}" for name, path in entries.items()]
        always = (
            "--minify",
            "--charset=utf8",
            "--log-level=warning",
            f"--outdir={out}",
            f"--metafile={report}",
        )
        subprocess.run([ESBUILD, *named, *always, *options], check=True, cwd=ROOT)
        imports = {
            Path(path).name: [
                Path(it["path"]).name for it in output["imports"] if it["kind"] == "import-statement"
            ]
            for path, output in json.loads(report.read_bytes())["outputs"].items()
        }
        return Bundle(files_in(out), imports)


def page_scripts() -> Bundle:
    return bundle({"main": PAGE / "site/main.js"}, "--bundle", "--splitting", "--format=esm")


def styles() -> Files:
    return bundle({f"css/{path.stem}": path for path in sorted(PAGE.glob("css/*.css"))}).files


def worker_script(entry: Path, sizes: dict[str, int], pyodide: dict[str, str]) -> bytes:
    """A Web Worker that may import runtime.js, which is told the archives' sizes and Pyodide's own facts."""
    facts = json.dumps({"sizes": sizes, "pyodide": pyodide})
    return bundle({"worker": entry}, "--bundle", "--format=esm", f"--define:RUNTIME={facts}").files[
        "worker.js"
    ]


def service_worker() -> bytes:
    return bundle({"sw": PAGE / "worker/service-worker.js"}, "--bundle", "--format=iife").files["sw.js"]
