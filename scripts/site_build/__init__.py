"""The build of the static site. `make site` runs it.

Its tools are pinned: Pyodide and esbuild by package.json, Numba and Zig's linker by pyproject.toml, and the
bundled packages by wheels.txt. A step whose inputs are unchanged is taken from build/site/.
"""
