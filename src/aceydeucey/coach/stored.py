"""A review as it is stored: plays and figures, and no words. Its reasons are worked out when it is opened."""

from dataclasses import replace

from msgspec import Struct, convert, to_builtins

from aceydeucey.coach.advice import Option, StageLoss, Verdict, stage_name
from aceydeucey.coach.review import Decision, Ends, Review
from aceydeucey.records import Game
from aceydeucey.rules import Position, Side, read_chain
from aceydeucey.rules.stakes import CubeRules
from aceydeucey.store import Json, ReviewRow
from aceydeucey.store.reviews import digest


class StoredOption(Struct, frozen=True):
    """As in `Option`. `play` is in the notation, or is `no double`."""

    play: str
    win: float
    gammons: tuple[float, float]
    worth: float


class StoredDecision(Struct, frozen=True, omit_defaults=True):
    """As in `Decision` and `Verdict`. There is no `best` where the play made was that one."""

    line: int
    side: Side
    position: str
    counts: bool
    unit: float
    made: StoredOption
    best: StoredOption | None = None
    loss: float = 0.0
    stage_losses: tuple[float, ...] = ()
    luck: float | None = None
    too_good: bool = False
    taken: bool = True


class Findings(Struct, frozen=True):
    """This is a stored format, under the schema's version. `Ends` and `CubeRules` are written as arrays."""

    cube_rules: CubeRules
    ends: Ends
    decisions: list[StoredDecision]


def findings_in(row: ReviewRow) -> Findings:
    return convert(row.findings, Findings)


def digest_of(game: Game) -> str:
    """Tells a game from what it becomes when its last dice are corrected after the end."""
    return digest("\n".join(map(str, (game.start, *game.lines, game.resignation))))


def to_json(review: Review, cube_rules: CubeRules) -> Json:
    written: Json = to_builtins(Findings(cube_rules, review.ends, list(map(_stored, review.decisions))))
    return written


def _stored(decision: Decision) -> StoredDecision:
    verdict = decision.verdict
    made, best = (StoredOption(it.text, it.win, it.gammons, it.worth) for it in (verdict.made, verdict.best))
    return StoredDecision(
        line=decision.line,
        side=decision.side,
        position=str(verdict.made.start),
        counts=verdict.counts,
        unit=decision.unit,
        made=made,
        best=None if best == made else best,
        loss=verdict.loss,
        stage_losses=tuple(stage.loss for stage in verdict.stages),
        luck=decision.luck,
        too_good=verdict.best.too_good,
        taken=verdict.best.taken,
    )


def restored(stored: StoredDecision) -> Decision:
    """Return the decision, without its reason. That needs no engine."""
    position = Position.parse(stored.position)

    def option(it: StoredOption) -> Option:
        _, plays, end = (position, (), position) if it.play == "no double" else read_chain(position, it.play)
        return Option(position, plays, end, it.win, it.gammons, it.worth, taken=stored.taken)

    made = replace(option(stored.made), loss=stored.loss)
    best = replace(option(stored.best) if stored.best else made, too_good=stored.too_good)
    losses = zip(made.stages(), stored.stage_losses, strict=False)
    stages = tuple(StageLoss(stage_name(at), loss) for (at, _), loss in losses)
    verdict = Verdict(made if stored.best else best, best, stored.counts, stages)
    return Decision(stored.line, verdict, stored.luck, stored.unit)
