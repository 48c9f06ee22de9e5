"""Decisions from games between weak levels, each beside the coach's best play. A folder keeps them."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import aceydeucey
from aceydeucey.coach.advice import Option
from aceydeucey.coach.claims.end import End
from aceydeucey.coach.coach import coach_at
from aceydeucey.engine import Engine
from aceydeucey.engine.boards import chain_board
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import HOME, Play, Position, Rules, Stage
from aceydeucey.rules.stage import FACES

KEPT = Path(__file__).parents[2] / "runs/reasons"
_NEARLY_HOME = 4  # checkers outside
_engine = cache(Engine)


class Games(NamedTuple):
    """Games of a level against itself.

    With `endings`, only their boards that are nearly home count, each with a 1-2 and with a double.
    Those are rare in play, and hold the largest errors.
    """

    rules: str
    level: str
    seeds: range
    endings: bool = False


class Error(NamedTuple):
    """A play that loses something. Each play's shots are kept, as they are slow to count."""

    best: Option
    made: Option
    shots: tuple[int, int]

    def ends(self) -> tuple[End, End]:
        best, made = End(self.best), End(self.made)
        best.shots, made.shots = self.shots
        return best, made


class Decisions(NamedTuple):
    """All that were not forced: the errors, and how many lost nothing."""

    errors: list[Error]
    faultless: int


def decisions(games: Games, folder: Path = KEPT) -> Decisions:
    file = kept_at(games, folder)
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(_judged(games)))
    found: Decisions = pickle.loads(file.read_bytes())
    return found


def kept_at(games: Games, folder: Path) -> Path:
    tensors = shipped_net(Rules.parse(games.rules).preset).tensors().values()
    net = hashlib.sha256(b"".join(tensor.tobytes() for tensor in tensors)).hexdigest()[:8]
    level = games.level + "-endings" * games.endings
    return folder / f"{net}-{games.rules}-{level}-{games.seeds.start}-{games.seeds.stop}.pickle"


def _played(games: Games) -> Iterator[tuple[Position, Sequence[Play]]]:
    player = _engine(games.level)
    for seed in games.seeds:
        for number, line in enumerate(
            aceydeucey.play(player, player, rules=games.rules, seed=seed).games[0].lines
        ):
            if not games.endings:
                yield line.position, line.plays
            elif 0 < sum(line.position.mover.mine[HOME.stop :]) <= _NEARLY_HOME:
                for dice in (2, 1), (FACES[number // 2 % 6],) * 2:
                    start = replace(line.position, stage=Stage.thrown(*dice))
                    yield start, player.rank(start, 1)[0].plays


def _judged(games: Games) -> Decisions:
    coach, errors, faultless = coach_at("expert"), [], 0
    for start, plays in _played(games):
        if coach.engine.evaluator(start).is_forced(chain_board(start)):
            continue
        best, made = (coach.valued(start, each) for each in (coach.engine.rank(start, 1)[0].plays, plays))
        if (loss := (best.worth - made.worth) / coach.unit(start)) > 0:
            errors.append(Error(best, replace(made, loss=loss), (End(best).shots, End(made).shots)))
        else:
            faultless += 1
    return Decisions(errors, faultless)
