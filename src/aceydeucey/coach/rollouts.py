"""Rolling out a decision: which options to play out, and what the figures come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from aceydeucey.coach.valuer import valuer
from aceydeucey.rules import DOUBLE, DROP, TAKE, Position, RuleError, StageKind, count_of, read_chain
from aceydeucey.simulation.duel import Estimate
from aceydeucey.simulation.playout import Start
from aceydeucey.simulation.rollout import LEAST_GAMES, Rollout, Standing

MOST_PLAYS = 8
_HOLD, _TAKEN, _DROPPED = "no double", "double, take", "double, drop"


@dataclass(frozen=True)
class Study:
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
    ) -> Self:
        """Compare the given plays, or else the first `top` of the hint's. `within` is in single wins."""
        starts, unit = _starts(position, plays, top), valuer("expert").unit(position)
        rollout = Rollout(tuple(starts.values()), position.to_act, seed, within * unit, games)
        return cls(position, tuple(starts), unit, rollout)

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
            "conclusion": self._conclusion(standing),
        }

    def _conclusion(self, standing: Standing) -> str:
        games, outcomes = (
            count_of(standing.games, "game"),
            dict(zip(self.names, standing.outcomes, strict=True)),
        )
        if len(outcomes) == 1:
            return f"Played out in {games}."
        if _HOLD in outcomes:
            hold, take, drop = (outcomes[name].worth.mean for name in (_HOLD, _TAKEN, _DROPPED))
            action = "Double" if min(take, drop) > hold else "No double"
            if hold > drop and self.position.rules.scoring == "gammons":
                action = "Too good to double"
            best = f"{action}, and a double should be {'taken' if take <= drop else 'dropped'}."
        else:
            best = f"Best: {max(outcomes, key=lambda name: outcomes[name].worth.mean)}."
        if standing.games < LEAST_GAMES:
            return f"{best} That is after only {games} each, too few to be sure."
        doubt = "the order of the three is not clear" if _HOLD in outcomes else _doubt(standing)
        return f"{best} After {games} each, {'the order is clear' if standing.clear else doubt}."


def _doubt(standing: Standing) -> str:
    chasers = sorted((outcome.behind for outcome in standing.outcomes), key=lambda behind: behind.mean)[1:]
    if all(behind.mean > behind.spread for behind in chasers) and len(chasers) > 1:
        return "the order below the top is too close to call"
    return "it is too close to be sure"


def _interval(estimate: Estimate, scale: float) -> float | None:
    return round(estimate.spread * scale, 6) if estimate.spread < float("inf") else None


def _starts(position: Position, plays: Sequence[str], top: int) -> dict[str, Start]:
    kind = position.stage.kind
    if position.winner:
        raise RuleError(f"there is nothing to roll out: {position.awaiting}")
    if plays and kind in (StageKind.ROLL, StageKind.DOUBLED):
        raise RuleError(f"there are no plays to compare: {position.awaiting}")
    if max(len(plays), top) > MOST_PLAYS:
        raise RuleError(f"a rollout compares at most {MOST_PLAYS} plays")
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
    coach = valuer("expert")
    given = [coach.valued(position, read_chain(position, play).plays) for play in plays]
    distinct = {option.end: option.text for option in given or coach.hint(position)[:top]}
    return {text: Start(end) for end, text in distinct.items()}
