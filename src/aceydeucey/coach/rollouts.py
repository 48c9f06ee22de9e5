"""Rolling out a decision: which options to play out, and what the figures come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from aceydeucey.coach.coach import Coach, coach_at
from aceydeucey.rules import DOUBLE, DROP, TAKE, Position, RuleError, StageKind, read_chain
from aceydeucey.rules.stakes import OUR_CUBE_RULES, CubeRules
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import Start
from aceydeucey.simulation.rollout import LEAST_GAMES, Rollout, Standing
from aceydeucey.text import Message

MOST_PLAYS = 8
_HOLD, _TAKEN, _DROPPED = "no double", "double, take", "double, drop"


@dataclass(frozen=True)
class Comparison:
    """A position's options, each under its name, and the rollout that compares them."""

    position: Position
    names: tuple[str, ...]
    unit: float
    rollout: Rollout

    @classmethod
    def of(
        cls,
        position: Position,
        seed: int,
        *,
        plays: Sequence[str] = (),
        top: int = 3,
        within: float = 0.02,
        games: int | None = None,
        cube_rules: CubeRules = OUR_CUBE_RULES,
    ) -> Self:
        """Compare the given plays, or else the first `top` of the hint's. `within` is in single wins."""
        coach = coach_at("expert", cube_rules)
        named, unit = _starts(coach, position, plays, top), coach.unit(position)
        starts = tuple(start._replace(cube_rules=cube_rules) for start in named.values())
        return cls(position, tuple(named), unit, Rollout(starts, position.to_act, seed, within * unit, games))

    def report(self, standing: Standing) -> dict[str, Any]:
        """Return the figures so far: points, or the chance to win the match, with losses in single wins."""
        scale = 0.5 if self.position.match else 1.0
        rows = list(zip(self.names, standing.outcomes, strict=True))
        doubling = _HOLD in self.names
        options = [
            {
                "play": name,
                "win": None if name in (_DROPPED, str(DROP)) else round(outcome.win, 6),
                "value": round(outcome.worth.mean * scale + 1 - scale, 6),
                "interval": _interval(outcome.worth, scale),
                # The other side picks between a take and a drop, so these rows are not three choices.
                "loss": None if doubling else round(outcome.behind.mean / self.unit, 6),
                "loss_interval": None if doubling else _interval(outcome.behind, 1 / self.unit),
            }
            for name, outcome in (rows if doubling else sorted(rows, key=lambda row: row[1].behind.mean))
        ]
        return {
            "position": str(self.position),
            "seed": self.rollout.seed,
            "games": standing.games,
            "clear": standing.clear,
            "options": options,
            "conclusion": str(self._conclusion(standing)),
        }

    def _conclusion(self, standing: Standing) -> Message:
        worths = {name: each.worth.mean for name, each in zip(self.names, standing.outcomes, strict=True)}
        if len(worths) == 1:
            return Message("coach.rollout.one_option", games=standing.games)
        best = Message("coach.rollout.best", play=max(worths, key=worths.__getitem__))
        if _HOLD in worths:
            hold, take, drop = (worths[name] for name in (_HOLD, _TAKEN, _DROPPED))
            holding = self.rollout.starts[self.names.index(_HOLD)]
            gammons = self.position.rules.scoring == "gammons" and holding.gammons_count
            key = "coach.rollout.too_good" if gammons and hold > drop else "coach.rollout.double"
            cashes = drop < take and not gammons  # playing on can win no more than a drop
            best = Message(key, doubles=cashes or min(take, drop) > hold, taken=take <= drop)
        return Message(
            f"coach.certainty.{_certainty(standing, _HOLD in worths)}", best=best, games=standing.games
        )


def _certainty(standing: Standing, doubling: bool) -> str:
    if standing.games < LEAST_GAMES:
        return "too_few"
    if standing.clear or doubling:
        return "clear" if standing.clear else "cube_unclear"
    others = sorted((outcome.behind for outcome in standing.outcomes), key=lambda behind: behind.mean)[1:]
    return "top_clear" if len(others) > 1 and all(it.mean > it.spread for it in others) else "unclear"


def _interval(estimate: Estimate, scale: float) -> float | None:
    return round(estimate.spread * scale, 6) if estimate.spread < float("inf") else None


def _starts(coach: Coach, position: Position, plays: Sequence[str], top: int) -> dict[str, Start]:
    kind = position.stage.kind
    if position.winner:
        raise RuleError(Message("coach.rollout.over", awaiting=position.awaiting))
    if plays and kind in (StageKind.ROLL, StageKind.DOUBLED):
        raise RuleError(Message("coach.rollout.no_plays", awaiting=position.awaiting))
    if max(len(plays), top) > MOST_PLAYS:
        raise RuleError(Message("coach.rollout.too_many", most=MOST_PLAYS))
    if kind is StageKind.DOUBLED:
        return {str(answer): Start(position.apply(answer)) for answer in (TAKE, DROP)}
    if position.can_double:
        doubled = position.apply(DOUBLE)
        return {
            _HOLD: Start(position, waits=True),
            _TAKEN: Start(doubled.apply(TAKE)),
            _DROPPED: Start(doubled.apply(DROP)),
        }
    if kind is StageKind.ROLL:
        return {"throw": Start(position)}
    given = [coach.valued(position, read_chain(position, play).plays) for play in plays]
    distinct = {option.end: option.text for option in given or coach.hint(position)[:top]}
    return {text: Start(end) for end, text in distinct.items()}
