from typing import Annotated

from fastapi import Depends

from aceydeucey.store import LOCAL_PROFILE


def viewer() -> int:
    """Whose request this is. The server is not shared, so there is only the local profile."""
    return LOCAL_PROFILE


Viewer = Annotated[int, Depends(viewer)]
