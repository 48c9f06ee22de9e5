"""How a net is taught, by how many games it has behind it."""

from typing import NamedTuple


class Teaching(NamedTuple):
    from_games: int
    trace: float  # the λ of TD(λ)
    batch: int
    half_played: float  # the share of half-played boards on the best way that become samples
    passed_over: float  # the share of long chains in which a board off that way does too
    weak_play: float  # the share of games that begin with weak play
    endings: float  # and in an ending


# A new net needs whole games' results, and small batches. For a mature one later throws add only noise,
# and half-played boards, which serve only to prune, take room from the boards that decide a play.
SCHEDULE = (
    Teaching(0, 0.9, 2048, 0.4, 0.8, 0.25, 0.2),
    Teaching(4000, 0.5, 8192, 0.4, 0.8, 0.25, 0.2),
    Teaching(500_000, 0.0, 8192, 0.12, 0.2, 0.45, 0.1),
)


def teaching_after(games: int) -> Teaching:
    return max(teaching for teaching in SCHEDULE if teaching.from_games <= games)
