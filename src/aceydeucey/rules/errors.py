"""Refusals, in a player's words."""


class RuleError(ValueError):
    """Input that the game refuses. The message is one line, fit to show to a player."""


class NotationError(RuleError):
    """Text that cannot be read as a position, a play or a rule set."""


class ImpossiblePositionError(RuleError):
    """A position that breaks a rule."""


class IllegalPlayError(RuleError):
    """A play, throw or cube action that the rules do not allow here."""


class AmbiguousPlayError(IllegalPlayError):
    """A typed move that could hit either of two checkers."""
