"""What the site does without, although some module names it. An entry stands for its submodules too.

The build stops if the application imports one of UNUSED or BROKEN. Take it off the list if it is needed.
"""

# The application imports these only where it has Numba or processes.
NOT_IN_A_BROWSER = (
    "aceydeucey.engine.kernels.intrinsics",
    "aceydeucey.engine.kernels.native",
    "aceydeucey.simulation.workers",
)

# Libraries import these only for work that the application never asks of them.
UNUSED = (
    *("_py_abc", "_pydatetime", "_pyio", "_pyrepl", "_threading_local", "argparse", "bdb", "cmd", "code"),
    *("configparser", "csv", "difflib", "doctest", "email", "fileinput", "ftplib", "getopt", "getpass"),
    *("gettext", "http", "mimetypes", "multiprocessing", "netrc", "optparse", "pdb", "pickletools"),
    *("plistlib", "py_compile", "pydoc", "rlcompleter", "runpy", "tarfile", "tracemalloc", "unittest"),
    *("webbrowser", "xml", "xmlrpc"),
    *("asyncio.proactor_events", "asyncio.windows_events", "asyncio.windows_utils"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "concurrent.interpreters"),
    *("importlib._bootstrap", "importlib._bootstrap_external", "importlib.metadata"),
    *("urllib.error", "urllib.request", "urllib.response", "pyodide.console"),
    *("numpy.char", "numpy.core", "numpy.ctypeslib", "numpy.f2py", "numpy.fft", "numpy.matlib"),
    *("numpy.polynomial", "numpy.random", "numpy.rec", "numpy.strings", "numpy.testing"),
    *("numpy._core.defchararray", "numpy._core.strings"),
    *("platformdirs.android", "platformdirs.macos", "platformdirs.windows"),
)

# NumPy always imports these, for its documentation and for LAPACK. They are shipped with nothing in them.
EMPTIED = ("numpy._core._add_newdocs", "numpy._core._add_newdocs_scalars", "numpy.linalg._umath_linalg")
# What would then fail.
BROKEN = ("numpy.linalg", "numpy.poly", "numpy.polyfit", "numpy.roots")


def among(module: str, entries: tuple[str, ...]) -> bool:
    return any(module == entry or module.startswith(f"{entry}.") for entry in entries)


def lacking(imports: set[str], packages: set[str]) -> list[str]:
    """Those of the application's imports that would fail on a site that has these top-level names."""
    return sorted(
        name
        for name in imports
        if not among(name, NOT_IN_A_BROWSER)
        and (among(name, UNUSED + BROKEN) or name.partition(".")[0] not in packages)
    )
