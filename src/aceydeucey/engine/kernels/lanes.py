"""The operations of `intrinsics`, as the kernels import them.

In a browser there is no Numba, and a kernel's Python never runs. There the names only have to exist.
"""

import sys

if sys.platform == "emscripten":

    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return NotImplemented

else:
    from aceydeucey.engine.kernels.intrinsics import *  # noqa: F403
