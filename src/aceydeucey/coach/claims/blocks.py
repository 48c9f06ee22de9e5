"""Keeping opposing checkers behind a block, and getting out from behind one."""

from itertools import accumulate

from aceydeucey.coach.claims.claim import Claim, Idea, high_first, numbers
from aceydeucey.coach.claims.end import LEAST_WALL, Army, End
from aceydeucey.rules import BAR, opposite
from aceydeucey.rules.stage import FACES
from aceydeucey.rules.wording import either


def _block_counts(end: End) -> list[float]:
    theirs, wall = end.theirs, len(end.theirs.wall)
    each = [(theirs.hindrance(place), theirs.blocked_numbers(place), n) for place, n in theirs.at.items()]
    return [
        *(wall > length for length in range(1, 6)),
        sum(hindrance * count for hindrance, _, count in each) / 4,
        sum(hindrance**2 * count for hindrance, _, count in each) / 4,
        sum(hindrance for hindrance, _, _ in each) / 2,
        max((hindrance for hindrance, _, _ in each), default=0) ** 2,
        theirs.hindrance(theirs.last),
        sum(len(dice) * count for _, dice, count in each) / 12,
        sum(len(dice) ** 2 * count for _, dice, count in each) / 36,
        sum(len(dice) for _, dice, _ in each) / 6,
        len(theirs.blocked_numbers(theirs.last)) ** 2 / 12,
        sum(sum(dice) * count for _, dice, count in each) / 40,
    ]


def _facing(places: list[int]) -> list[int]:
    return [opposite(place) for place in places if place < BAR]


def _block(better: End, other: End) -> Claim | None:
    mine, theirs = better.theirs, other.theirs
    walls = _facing(mine.wall), _facing(theirs.wall)
    caught = sum(mine.trapped.values()), sum(theirs.trapped.values())
    if mine.trapped and len(mine.wall) > len(theirs.wall):
        figures = {"mine": len(mine.wall), "theirs": len(theirs.wall), "caught": caught[0]}
        claim = Claim("wall", "wall", high=walls[0][0], low=walls[0][-1], **figures)
        return claim.at(walls[0], walls[1] * (len(walls[1]) > 1), _facing([*mine.trapped]))

    def gain(place: int) -> int:
        return (len(mine.blocked_numbers(place)) ** 2 - len(theirs.blocked_numbers(place)) ** 2) * mine.at[
            place
        ]

    place = max(mine.at.keys() & theirs.at.keys(), key=lambda place: (gain(place), place), default=None)
    if place and gain(place) > 0:
        dice, fewer = mine.blocked_numbers(place), theirs.blocked_numbers(place)
        figures = {"point": opposite(place), "count": mine.at[place], "theirs": len(fewer)}
        claim = Claim("blocks_entry" if place == BAR else "blocks", "wall", mine=numbers(dice), **figures)
        points = [_facing([place - die for die in each]) for each in (dice, fewer)]
        return claim.at(points[0], points[1], _facing([place]))
    if caught[0] > caught[1] and len(mine.wall) == len(theirs.wall):
        claim = Claim("catches", "wall", length=len(mine.wall), mine=caught[0], theirs=caught[1])
        return claim.at(*walls, _facing([*mine.trapped]))
    ahead = [[point for point in army.blocks if 0 < army.last - point <= 12] for army in (mine, theirs)]
    if len(ahead[0]) > len(ahead[1]):
        return Claim("hems_in", "wall", mine=len(ahead[0]), theirs=len(ahead[1])).at(*map(_facing, ahead))
    return None


def _escape_counts(end: End) -> list[float]:
    mine = end.mine
    wall, trapped = len(mine.wall), sum(mine.trapped.values())
    worst_ahead = list(accumulate(map(mine.hindrance, range(mine.last + 1)), max))
    costs = (
        trapped * (wall == 3),
        trapped * (wall == 4),
        trapped * (wall > 4),
        bool(trapped) * wall / 4,
        sum(worst_ahead[place] * count for place, count in mine.at.items()),
        sum(worst_ahead[place] ** 3 * count for place, count in mine.at.items()),
        worst_ahead[-1] ** 2,
        sum(map(mine.beyond, mine.blocks)) / 5,
    )
    return [-cost for cost in costs]


def _escape(better: End, other: End) -> Claim | None:
    mine, theirs, wall = better.mine, other.mine, other.mine.wall
    if len(wall) >= LEAST_WALL and mine.beyond(wall[-1]) < theirs.beyond(wall[-1]):
        waiting, left = sum(better.before[wall[-1] :]), mine.beyond(wall[-1])
        jumps = {"mine": waiting - left, "theirs": waiting - theirs.beyond(wall[-1]), "left": left}
        claim = Claim("jumps", "escape", length=len(wall), high=wall[-1], low=wall[0], **jumps)
        return claim.at(mine.places(wall[-1]), theirs.places(wall[-1]), wall)
    passed = [point for point in sorted(theirs.blocks) if mine.beyond(point) < theirs.beyond(point)]
    if not passed:
        return None
    behind = mine.beyond(passed[-1]), theirs.beyond(passed[-1])
    points = [point for point in passed[::-1] if (mine.beyond(point), theirs.beyond(point)) == behind]
    claim = Claim("passes", "escape", points=points, count=len(points), mine=behind[0], theirs=behind[1])
    return claim.at(mine.places(points[0]), theirs.places(points[0]), points)


def _ways_out(army: Army) -> list[int]:
    """The numbers that take a trapped checker over the wall."""
    landings = ((die, place - die) for place in army.trapped for die in FACES)
    return sorted({die for die, point in landings if 0 < point < army.wall[0] and point not in army.blocks})


def _number_counts(end: End) -> list[float]:
    mine = end.mine
    ways = len(_ways_out(mine)) if mine.trapped else 4
    blocked = [(len(mine.blocked_numbers(place)), count) for place, count in mine.at.items()]
    return [
        ways,
        ways > 0,
        -sum(dice * count for dice, count in blocked) / 6,
        -sum(dice**2 * count for dice, count in blocked) / 18,
        -(len(mine.blocked_numbers(mine.last)) ** 2) / 12,
        -sum(mine.hindrance(place) * count for place, count in mine.at.items()),
    ]


def _numbers(better: End, other: End) -> Claim | None:
    mine, theirs = better.mine, other.mine
    if theirs.trapped and mine.wall == theirs.wall and len(ways := _ways_out(mine)) > len(_ways_out(theirs)):
        fewer = _ways_out(theirs)
        name, edge = "way_out_more" if fewer else "way_out", mine.wall[0] + 5
        claim = Claim(name, "escape", mine=either(numbers(ways)), theirs=either(numbers(fewer)))
        return claim.at(mine.places(mine.wall[-1], edge), theirs.places(mine.wall[-1]), mine.wall)
    crowded = [point for point in theirs.at if point < BAR and theirs.at[point] > mine.checkers[point]]
    point = max(crowded, key=lambda point: len(theirs.blocked_numbers(point)), default=None)
    if not point or len(dice := theirs.blocked_numbers(point)) < 2:
        return None
    counts = {"mine": mine.checkers[point], "theirs": theirs.at[point]}
    claim = Claim("unblocked", "escape", point=point, numbers=numbers(dice), **counts)
    return claim.at([point], [point], high_first(point - die for die in dice))


IDEAS = {
    "block": Idea(_block_counts, _block),
    "escape": Idea(_escape_counts, _escape),
    "numbers": Idea(_number_counts, _numbers),
}
