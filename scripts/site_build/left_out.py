"""What the site does without, although some module names it. An entry stands for its submodules too."""

# The application imports these only where it has Numba or processes.
NOT_IN_A_BROWSER = (
    "aceydeucey.engine.kernels.intrinsics",
    "aceydeucey.engine.kernels.native",
    "aceydeucey.simulation.workers",
)

# Libraries import these only for work that the application never asks of them.
UNUSED = (
    *("_pydatetime", "_pyio", "_pyrepl", "_py_abc", "_threading_local", "argparse", "bdb", "cmd", "code"),
    *("configparser", "csv", "difflib", "doctest", "email", "fileinput", "ftplib", "getopt"),
    *("getpass", "gettext", "http", "mimetypes", "netrc", "optparse", "pdb", "pickletools", "plistlib"),
    *("py_compile", "pydoc", "rlcompleter", "runpy", "tarfile", "tracemalloc", "unittest", "webbrowser"),
    *("importlib.metadata", "importlib._bootstrap", "importlib._bootstrap_external", "multiprocessing"),
    *("concurrent.futures.process", "concurrent.futures.interpreter", "concurrent.interpreters"),
    *(
        "asyncio.windows_events",
        "asyncio.windows_utils",
        "asyncio.proactor_events",
        "stringprep",
        "encodings.idna",
    ),
    *("xml", "xmlrpc", "urllib.request", "urllib.error", "urllib.response", "pyodide.console"),
    *("numpy.char", "numpy.core", "numpy.ctypeslib", "numpy.f2py", "numpy.fft", "numpy.ma", "numpy.matlib"),
    *("numpy.polynomial", "numpy.random", "numpy.rec", "numpy.strings", "numpy.testing"),
    *("numpy._core.defchararray", "numpy._core.strings"),
    *("platformdirs.android", "platformdirs.macos", "platformdirs.windows"),
)


def among(module: str, entries: tuple[str, ...]) -> bool:
    return any(module == entry or module.startswith(f"{entry}.") for entry in entries)
