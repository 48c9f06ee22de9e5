"""The site's files. All but three are in a folder named after their content, so two versions never mix."""

import base64
import hashlib
import json
import re
from concurrent.futures import ThreadPoolExecutor

from aceydeucey.worker.host import first_welcome
from site_build import archives, scripts
from site_build.folders import PAGE, PYODIDE, Files, files_in, fingerprint
from site_build.notices import notices

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
MANIFEST = "manifest.webmanifest"
# What the first screen fetches, besides what index.html names.
_FIRST_SCREEN = "icons.svg", "welcome.json"


def _stages(index: str) -> tuple[dict[str, Files], list[str]]:
    """The version's files by their stage, and the scripts that main.js loads at once."""
    with ThreadPoolExecutor() as pool:
        kernels, modules = pool.submit(archives.kernels), pool.submit(archives.modules)
    stages = archives.archives(kernels.result(), modules.result())
    sizes = {name: len(content) for files in stages.values() for name, content in files.items()}
    stages["start"] |= {
        "worker.js": scripts.worker_script(PAGE / "worker/main.js", sizes, archives.pyodide_facts()),
        # Some hosts do not know .mjs for a script.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
    }
    page = scripts.page_scripts()
    assets = {
        path: it for path, it in files_in(PAGE).items() if not re.search(r"\.(js|ts|html|webmanifest)$", path)
    }
    assets |= {**scripts.styles(), **page.files, "welcome.json": first_welcome()}
    first = {*page.needed_by("main.js"), *re.findall(r'"static/([^"]+)"', index), *_FIRST_SCREEN}
    stages["screen"] = {path: assets.pop(path) for path in sorted(first - {MANIFEST})}
    stages["later"] |= {**assets, "licences.txt": notices()}
    return stages, sorted(page.needed_by("main.js") - {"main.js"})


def _index(template: str, version: str, preloaded: list[str]) -> bytes:
    charset = '<meta charset="utf-8">'
    added = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="site" content="{version}">',
    ]
    preloads = "".join(f'  <link rel="modulepreload" href="static/{name}">\n  ' for name in preloaded)
    text = template.replace(charset, "\n    ".join([charset, *added])).replace(
        "</head>", f"{preloads}</head>"
    )
    return text.replace(f"static/{MANIFEST}", MANIFEST).replace('"static/', f'"{version}/').encode()


def _manifest(version: str) -> bytes:
    """It moves up a folder, since an installed app is known by an address that must not change."""
    manifest = json.loads((PAGE / MANIFEST).read_bytes()) | {"start_url": "./", "scope": "./"}
    manifest["icons"] = [icon | {"src": f"{version}/{icon['src']}"} for icon in manifest["icons"]]
    return json.dumps(manifest).encode()


def _entry(path: str, content: bytes, stage: str) -> dict[str, object]:
    integrity = f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
    return {"path": path, "size": len(content), "stage": stage, "integrity": integrity}


def _template() -> str:
    """The server's page, with the styles that only the site needs."""
    styles = '<link rel="stylesheet" href="static/css/site.css">'
    return (PAGE / "index.html").read_text("utf-8").replace("<script", f"{styles}\n    <script")


def site_files() -> Files:
    template, service_worker = _template(), scripts.service_worker()
    stages, preloaded = _stages(template)
    contents = [path.encode() + content for files in stages.values() for path, content in files.items()]
    version = fingerprint([*contents, _index(template, "", preloaded), _manifest(""), service_worker])[:12]
    stages = {
        stage: {f"{version}/{path}": it for path, it in files.items()} for stage, files in stages.items()
    }
    stages["screen"] |= {"index.html": _index(template, version, preloaded), MANIFEST: _manifest(version)}
    entries = [
        _entry(path, content, stage)
        for stage in ("screen", "start", "engine", "later")
        for path, content in stages[stage].items()
    ]
    listing = json.dumps({"version": version, "files": entries}).encode()
    return {
        **{path: content for files in stages.values() for path, content in files.items()},
        f"{version}/files.json": listing,
        "sw.js": b"const BUILD = %b;\n%b" % (listing, service_worker),
    }
