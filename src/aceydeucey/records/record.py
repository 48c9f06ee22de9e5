"""A record: the players, the terms, and the games. `str()` writes it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from aceydeucey.rules import EUROPEAN, Position, Rules, Side
from aceydeucey.rules.stakes import CubeRules, add_points

from .game import Game
from .source import Problem
from .tags import Tags, write_tag

FORMAT = "aceydeucey 1"
TERMS = ("format", "white", "black", "rules", "match", "cube")
"""The tags that a record writes from its own fields."""
AWARDED = "Awarded"
"""A game's tag for its points, where they are not what the rules give."""


@dataclass(frozen=True, slots=True)
class Record:
    """An immutable match, or run of single games. `match` is the match's length.

    `problems` are the lines that were passed over, in a record that was read with `keep_going`.
    """

    games: tuple[Game, ...] = ()
    white: str = "White"
    black: str = "Black"
    rules: Rules = EUROPEAN
    match: int | None = None
    cube: bool = False
    tags: Tags = ()
    problems: tuple[Problem, ...] = ()

    @classmethod
    def of(
        cls, games: Iterable[Game], white: str = "White", black: str = "Black", tags: Tags = ()
    ) -> "Record":
        """Return the record of one or more games, on the terms of the first."""
        games = tuple(games)
        first = games[0].start
        length = first.match.length if first.match else None
        return cls(games, white, black, first.rules, length, first.cube is not None, tags)

    def name(self, side: Side) -> str:
        return self.white if side == Side.WHITE else self.black

    @property
    def score(self) -> tuple[int, int]:
        """White's points, then Black's."""
        score = (0, 0)
        for game in self.games:
            if game.start.match:
                score = game.start.match.score
            if game.winner:
                score = add_points(score, game.winner, game.points)
        return score

    @property
    def winner(self) -> Side | None:
        """Who won the match, or without one, who leads once the last game is over."""
        white, black = self.score
        over = max(white, black) >= self.match if self.match else self.games and self.games[-1].winner
        if not over or white == black:
            return None
        return Side.WHITE if white > black else Side.BLACK

    @property
    def cube_rules(self) -> CubeRules:
        """What the tags say, or what a game shows that should have been the Crawford game and was not."""
        tags = {name.lower(): value.strip().lower() for name, value in self.tags}
        matches = [game.start.match for game in self.games if game.start.match]
        skipped = any(
            min(map(after.needs, Side)) == 1 < min(map(before.needs, Side)) and not after.crawford
            for before, after in pairwise(matches)
        )
        off = tags.get("crawford") in ("off", "no", "false", "0")
        jacoby = tags.get("jacoby") in ("on", "yes", "true", "1")
        return CubeRules(
            self.cube and not self.match and jacoby, not (self.cube and self.match and (off or skipped))
        )

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _lines(self) -> Iterator[str]:
        terms = {"Format": FORMAT, "White": self.white, "Black": self.black, "Rules": str(self.rules)}
        if self.match:
            terms["Match"] = str(self.match)
        if self.cube:
            terms["Cube"] = "yes"
        yield from (write_tag(*tag) for tag in (*terms.items(), *self.tags))
        usual: Position | None = Position.start(self.rules, cube=self.cube, match=self.match)
        for number, game in enumerate(self.games, 1):
            yield from ("", f"Game {number}")
            yield from (write_tag(*tag) for tag in game.tags)
            if game.awarded:
                yield write_tag(AWARDED, str(game.awarded))
            # Without a Position line, the first line says who starts.
            start = replace(game.start, turn=Side.WHITE) if game.lines else game.start
            if start != usual or game.opens_with_a_tie:
                yield f"Position {game.start}"
            if game.plays_missing:
                yield "# Plays are missing from this game."
            yield from map(str, game.lines)
            if game.resignation:
                yield str(game.resignation)
            usual = game.next_start()
