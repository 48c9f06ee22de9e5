"""One module for each family of requests. Importing them fills `HANDLERS`."""

from aceydeucey.app.handlers import coaching, friends, games, playing, reviews, rollouts, settings, study
from aceydeucey.app.handlers.registry import HANDLERS

__all__ = ["HANDLERS", "coaching", "friends", "games", "playing", "reviews", "rollouts", "settings", "study"]
