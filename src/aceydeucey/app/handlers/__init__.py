"""One module for each family of requests. Importing them fills `HANDLERS`."""

from aceydeucey.app.handlers import (  # noqa: F401
    backup,
    coaching,
    company,
    friends,
    games,
    playing,
    puzzles,
    reviews,
    rollouts,
    rules,
    settings,
    study,
)
from aceydeucey.app.handlers.registry import HANDLERS

__all__ = ["HANDLERS"]
