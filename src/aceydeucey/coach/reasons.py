"""Why one play is better than another: the claims that account for most of the difference."""

from collections.abc import Sequence
from typing import Literal

from aceydeucey.coach.advice import Compared, Option, Reason
from aceydeucey.coach.claims.claim import Claim, high_first
from aceydeucey.coach.claims.end import End
from aceydeucey.coach.claims.weights import Weighed, weigh
from aceydeucey.rules.wording import percent
from aceydeucey.text import Message

_LEAST_WORTH = 0.002  # of a claim that is told, in single wins
_LEAST_SHARE = 0.05  # of the loss
_SECOND_SHARE = 0.4  # of the first claim's worth
_LEAST_GAMMONS = 0.04

Other = Literal["next", "this", "yours", "made"]
"""What a reason calls the worse play: the next best, this one, yours, or the play made."""


def _reason(
    sentences: Sequence[Message], better: Option, other: Option, claims: Sequence[Claim] = ()
) -> Reason:
    opposing = frozenset(place for claim in claims for place in claim.marks.opposing)
    mine = frozenset(place for claim in claims for place in claim.marks.better)
    theirs = frozenset(place for claim in claims for place in claim.marks.other)
    plays = (
        Compared(better.text, better.end, better.win, mine, opposing),
        Compared(other.text, other.end, other.win, theirs, opposing),
    )
    return Reason(_together(sentences), *plays, claims[0].topic if claims else None)


def chain_reason(better: Option, other: Option, called: Other) -> Reason:
    """Say how `better` differs from `other`."""
    it, name = Message(f"coach.play.{'best' if called == 'this' else 'it'}"), Message(f"coach.play.{called}")
    if better.end.winner and not other.end.winner:
        return _reason([Message("coach.reason.wins", it=it, other=name)], better, other)
    if better.end.winner and better.end.points == other.end.points:
        return _reason([Message("coach.reason.both_win", it=it, other=name)], better, other)
    sentences = []
    if better.named and other.named and better.named != other.named:
        sentences.append(Message("coach.reason.names", it=it, named=better.named, instead=other.named))
        it = Message("coach.play.it")
    claims = claims_told(weigh(End(better), End(other))[0], other.loss)
    subjects = it, Message("coach.play.also")
    sentences += [claim.sentence(subject, name) for claim, subject in zip(claims, subjects, strict=False)]
    if not claims:
        sentences.append(Message("coach.reason.unexplained", figures=_chances(better, other, it, name)))
    elif gammons := _gammons(better, other):
        sentences.append(gammons)
    return _reason(sentences, better, other, claims)


def claims_told(found: Sequence[Weighed], loss: float) -> list[Claim]:
    """The weightiest claim, unless it is a trifle beside the loss, and the next if that comes near it.

    A missed hit goes before the next: it is what a player sees first, and other claims take its credit.
    """
    if not found or found[0].worth < max(_LEAST_WORTH, _LEAST_SHARE * loss):
        return []
    first, *rest = found
    least = max(_LEAST_WORTH, _SECOND_SHARE * first.worth)
    seconds = [claim for worth, claim in rest if worth >= least and claim.name != first.claim.name]
    missed = [claim for worth, claim in rest if worth >= _LEAST_WORTH and claim.name == "hits"]
    return [first.claim, *(missed or seconds)[:1]]


def hint_reason(best: Option, second: Option, *, close: bool) -> Reason:
    """Say why the best play is best. A close second often shares its merits, so these are told instead."""
    if not close or best.end.winner:
        return chain_reason(best, second, "next")
    end, it = End(best), Message("coach.play.it")
    made = high_first(point for point in end.in_the_way if end.before[point] < 2)
    claims = [
        *[Claim("merit.names", "pair", named=best.named)] * bool(best.named),
        *[Claim("merit.hits", "hitting", mine=end.hits).at(end.hits)] * bool(end.hits),
        *[Claim("merit.makes", "points", mine=made, count=len(made)).at(made)] * bool(made),
    ][:2] or claims_told(weigh(end, End(second))[0], second.loss)[:1]
    subjects = zip(claims, (it, Message("coach.play.also")), strict=False)
    sentences = [claim.sentence(subject, Message("coach.play.next")) for claim, subject in subjects]
    sentences.append(Message("coach.reason.close" if claims else "coach.reason.alike"))
    return _reason(sentences, best, second, claims)


def _together(sentences: Sequence[Message]) -> Message:
    first, *rest = sentences
    return Message("coach.reason.both", first=first, second=_together(rest)) if rest else first


def _gammons(better: Option, other: Option) -> Message | None:
    """Where more of the difference lies in the gammons than in the wins, say so."""
    won, saved = better.gammons[0] - other.gammons[0], other.gammons[1] - better.gammons[1]
    if max(won, saved) < _LEAST_GAMMONS or won + saved <= 2 * (better.win - other.win):
        return None
    key, index = ("plays_for_gammon", 0) if won > saved else ("saves_gammons", 1)
    return Message(f"coach.reason.{key}", mine=better.gammons[index], theirs=other.gammons[index])


def _chances(better: Option, other: Option, it: Message, name: Message) -> Message:
    figures = (
        ("win", better.win, other.win, 1),
        ("gammon", better.gammons[0], other.gammons[0], 1),
        ("lost_gammon", better.gammons[1], other.gammons[1], -1),
    )
    kind, mine, theirs, sign = max(figures, key=lambda figure: figure[3] * (figure[1] - figure[2]))
    if sign * (round(mine, 3) - round(theirs, 3)) > 0:
        return Message(f"coach.figures.{kind}", it=it, other=name, mine=mine, theirs=theirs)
    worth, first, second = worths(better, other)
    key = "coach.figures.same" if first == second else "coach.figures.worth"
    return Message(key, it=it, other=name, worth=worth, second=second)


def worths(better: Option, other: Option) -> tuple[Message, str, str]:
    """Return what the better option is worth, and the bare figure of each."""
    match = better.start.match
    first, second = (
        percent((1 + each.worth) / 2) if match else f"{each.worth:+z.2f}" for each in (better, other)
    )
    return Message("coach.figures.match" if match else "coach.figures.points", figure=first), first, second
