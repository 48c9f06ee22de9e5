"""One module for each family of requests. Importing them fills `HANDLERS`."""

from aceydeucey.app.handlers import analyses, coaching, friends, games, playing, settings, study
from aceydeucey.app.handlers.registry import HANDLERS

__all__ = ["HANDLERS", "analyses", "coaching", "friends", "games", "playing", "settings", "study"]
