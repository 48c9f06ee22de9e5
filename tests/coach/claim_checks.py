"""What each claim must mean, counted afresh from the two boards.

A check is given the better play, the other and the claim's fields. It yields whether the words hold, and
then every number of the sentence in order. A count of nought is written as a word, and so is not looked for.
"""

from aceydeucey.coach.shots import shots
from aceydeucey.rules import BAR, OFF, RESERVE, StageKind

DICE = range(1, 7)


class Board:
    def __init__(self, option):
        self.option, self.side, self.end = option, option.side, option.end
        self.mine, self.theirs = self.end.checkers(self.side), self.end.checkers(self.side.other)
        self.before = option.start.checkers(self.side)
        was = option.start.checkers(self.side.other)
        self.hit = [point for point in range(24, 0, -1) if was[25 - point] > self.theirs[25 - point]]
        self.held = {point for point in range(1, 25) if self.mine[point] > 1}
        self.closed = {point for point in range(1, 25) if self.theirs[25 - point] > 1}
        self.own = [min(place, BAR) for place in range(1, 27) for _ in range(self.mine[place])]
        # On this side's numbering, an opposing checker that has still to enter stands on 0.
        self.opposing = [max(25 - place, 0) for place in range(1, 27) for _ in range(self.theirs[place])]
        self.path = [point for point in range(1, 25) if point > min(self.opposing)]
        self.blots = [point for point in self.path if self.mine[point] == 1]
        self.last = max(self.own, default=0)
        self.contact = self.last > min(self.opposing)
        self.pips = self.end.pips(self.side)
        self.lead = self.end.pips(self.side.other) - self.pips
        self.again = self.end.turn is self.side and not self.end.winner
        self.outside = self.on(7, 25)
        self.frozen = self.end.rules.frozen_home and not self.outside
        self.they_are_frozen = self.end.rules.frozen_home and min(self.opposing) > 18
        self.wall = longest_row(point for point in self.path if point in self.held)
        self.their_wall = longest_row(
            (point for point in sorted(self.closed) if point < self.last), first=True
        )
        self.spares = [place for place in self.own if self.own.count(place) == 1 or place == BAR]
        self.spares += [point for point in self.held for _ in range(self.mine[point] - 2)]

    def on(self, low, high):
        return sum(low <= place <= high for place in self.own)

    def caught(self):
        return sum(place < self.wall[0] for place in self.opposing) if len(self.wall) > 2 else 0

    def free(self):
        return [place for place in self.own if len(self.their_wall) < 3 or place < self.their_wall[0]]

    def ways_out(self):
        wall = self.their_wall
        behind = [place for place in self.own if place > wall[-1]]
        return [
            die
            for die in DICE
            if any(0 < at - die < wall[0] and at - die not in self.closed for at in behind)
        ]

    def blocks(self, place):
        return [die for die in DICE if place + die in self.held]

    def near_blots(self):
        shooters = [] if self.they_are_frozen else self.opposing
        return [blot for blot in self.blots if any(blot - place in DICE for place in shooters)]

    def can_play(self, die, places, lowest):
        return any(place - die >= lowest and place - die not in self.closed for place in places)

    def to_get_home(self):
        return sum(max(place - 6, 0) for place in self.own)

    def complement(self):
        position, play = self.option.stages()[-1]
        assert position.stage.kind is StageKind.COMPLEMENT
        return position.checkers(self.side), position.stage.dice[0], play.steps


def longest_row(points, first=False):
    rows = []
    for point in points:
        rows.append([*rows[-1], point] if rows and rows[-1][-1] == point - 1 else [point])
    return max(rows if first else rows[::-1], key=len, default=[])


def fewer(count, *before, between=()):
    return lambda a, b, f: (count(a) < count(b), *before, count(a), *between, count(b))


def more(count, *between):
    return lambda a, b, f: (count(a) > count(b), count(a), *between, count(b))


def held(had, *, instead=False, zone=range(1, 19)):
    def check(a, b, f):
        gained, ceded = f["mine"], f["theirs"] if instead else []
        holds = {*gained} <= (a.held - b.held) & {*a.path} & {*zone} and {*ceded} <= b.held - a.held
        return holds and {a.before[point] > 1 for point in gained} == had, *gained, *ceded

    return check


def complement_breaks(a, b, f):
    before, die, _ = b.complement()
    return all(before[point] > 1 and point in a.held - b.held for point in f["mine"]), *f["mine"], die, die


def complement_buries(a, b, f):
    (_, die, steps), low = b.complement(), f["point"]
    added = sum(step.source > low >= step.target > OFF for step in steps)
    added -= sum(step.source <= low and step.target == OFF for step in steps)
    return a.on(1, low) < b.on(1, low), a.on(1, low), low, b.on(1, low), die, die, added


def dodges_complement(a, b, f):
    _, die, steps = a.complement()
    return len(steps) < 4 and a.pips > b.pips, len(steps), die, die, a.pips - b.pips


def awkward(a, b, f):
    dice = [each.fields["die"] for each in f["theirs"]]
    harmless = all(a.can_play(die, a.spares, 4) or not a.can_play(die, a.own, 1) for die in dice)
    harmful = all(b.can_play(die, b.own, 1) and not b.can_play(die, b.spares, 4) for die in dice)
    return harmless and harmful, *dice


def aims(a, b, f):
    point = f["point"]
    mine, theirs = ([die for die in DICE if point + die in each.own] for each in (a, b))
    lone = a.opposing.count(point) == b.opposing.count(point) == 1
    return lone and len(mine) > len(theirs) and not a.frozen, point, *mine, len(theirs)


def covers(a, b, f):
    point = f["point"]
    mine, theirs = (sum(point + die in each.spares for die in DICE) for each in (a, b))
    return point in a.blots and point in b.blots and mine > theirs, mine, point, theirs


def wall(a, b, f):
    mine, theirs = len(a.wall), len(b.wall)
    return mine > theirs, mine, a.wall[-1], a.wall[0], a.caught(), theirs * (theirs > 1)


def blocks(a, b, f):
    place = f["point"]
    mine, theirs = a.blocks(place), b.blocks(place)
    return place in a.opposing and len(mine) > len(theirs), *mine, place, len(theirs)


def jumps(a, b, f):
    wall = b.their_wall
    behind = [sum(each[wall[-1] :]) for each in (a.before, a.mine, b.mine)]
    holds = len(wall) > 2 and behind[1] < behind[2]
    return holds, behind[0] - behind[1], wall[-1], wall[0], behind[1], behind[0] - behind[2]


def passes(a, b, f):
    ((mine, theirs),) = {(a.on(point, 25), b.on(point, 25)) for point in f["points"]}
    return {*f["points"]} <= a.closed and mine < theirs, mine, *f["points"], theirs


def unblocked(a, b, f):
    point = f["point"]
    dice = [die for die in DICE if point - die in b.closed]
    return a.mine[point] < b.mine[point], a.mine[point], point, *dice, b.mine[point]


def last_stays_back(a, b, f):
    mine, theirs = (sum(place < each.last for place in each.opposing) for each in (a, b))
    return a.last > b.last and mine > theirs, a.last, mine, b.last, theirs


def low(a, b, f):
    mine, theirs = a.on(1, f["point"]), b.on(1, f["point"])
    return mine < theirs, mine, f["point"], theirs


def stack(applies, *, number):
    def check(a, b, f):
        point = f["point"]
        holds = applies(b) and b.mine[point] > max(a.mine[point], 2)
        return holds, a.mine[point], point, b.mine[point], point * number

    return check


def fills(applies, times=1):
    def check(a, b, f):
        return applies(b) and all(a.mine[at] and not b.mine[at] for at in f["mine"]), *f["mine"] * times

    return check


def spared(a, b):
    return [point for point in b.hit if point not in a.hit]


def gammon_looms(board):
    closing = min(board.opposing) > 18 or board.theirs[OFF]
    return board.end.rules.scoring == "gammons" and closing and not board.mine[OFF]


FAR = range(19, 25)
CHECKS = {
    "again": lambda a, b, f: (a.again and not b.again,),
    "further": lambda a, b, f: (a.pips < b.pips, b.pips - a.pips),
    "slower": lambda a, b, f: (a.pips > b.pips, a.pips - b.pips),
    "dodges_complement": dodges_complement,
    "enters": fewer(lambda it: it.mine[BAR]),
    "brings_in": fewer(lambda it: it.mine[RESERVE]),
    "keeps_reserve": more(lambda it: it.mine[RESERVE]),
    "time": more(lambda it: sum(place - 6 for place in it.free() if 6 < place < 19)),
    "awkward": awkward,
    "spare_checkers": more(lambda it: sum(place > 6 for place in it.spares)),
    "leaves_far_home": fewer(lambda it: it.on(19, 24)),
    "leaves_far_side": fewer(lambda it: it.on(13, 24), between=(24, 13)),
    "leaves_far_corner": fewer(lambda it: it.on(22, 24), between=(24, 22)),
    "stays_far_home": more(lambda it: it.on(19, 24)),
    "stays_far_side": more(lambda it: it.on(13, 24), 24, 13),
    "stays_far_corner": more(lambda it: it.on(22, 24), 24, 22),
    "saves_backgammon": lambda a, b, f: (gammon_looms(a) and a.last < 19 <= b.last,),
    "hits": lambda a, b, f: (not b.hit, *a.hit, sum(a.hit)),
    "hits_more": lambda a, b, f: (a.hit != b.hit, *a.hit, sum(a.hit), *b.hit, sum(b.hit)),
    "hits_for_gammon": lambda a, b, f: (
        len(a.hit) > len(b.hit) and not a.theirs[OFF],
        *a.hit,
        a.theirs[BAR],
        *b.hit,
    ),
    "hits_again": lambda a, b, f: (len(a.hit) > len(b.hit), len(a.hit), *a.hit, *b.hit),
    "spares": lambda a, b, f: (True, *spared(a, b)),
    "leaves_frozen": lambda a, b, f: (a.they_are_frozen and not b.they_are_frozen, *spared(a, b)),
    "shots": lambda a, b, f: (
        not (a.again or b.again) and shots(a.end) < shots(b.end),
        *([shots(a.end), 36, shots(b.end)] if shots(a.end) else [shots(b.end), 36]),
    ),
    "costly_blot": lambda a, b, f: (f["theirs"] in {*b.blots} - {*a.blots}, f["theirs"], 25 - f["theirs"]),
    "direct_blots": fewer(lambda it: len(it.near_blots())),
    "blots": fewer(lambda it: len(it.blots)),
    "aims": aims,
    "breaks_contact_ahead": lambda a, b, f: (b.contact and not a.contact and a.lead > 0, a.lead),
    "breaks_contact": lambda a, b, f: (b.contact and not a.contact,),
    "stays_behind": lambda a, b, f: (a.contact and not b.contact and a.lead < 0, -a.lead),
    "stays": lambda a, b, f: (a.contact and not b.contact,),
    "last_moves_up": fewer(lambda it: it.last),
    "last_stays_back": last_stays_back,
    "makes": held({False}),
    "keeps": held({True}),
    "holds": held({False, True}),
    "makes_instead": held({False}, instead=True),
    "keeps_instead": held({True}, instead=True),
    "holds_instead": held({False, True}, instead=True),
    "makes_anchor": held({False}, zone=FAR),
    "keeps_anchor": held({True}, zone=FAR),
    "holds_anchor": held({False, True}, zone=FAR),
    "complement_breaks": complement_breaks,
    "closes": lambda a, b, f: more(lambda it: len(it.held & {*DICE}))(a, b, f) if a.theirs[BAR] else (False,),
    "clears": lambda a, b, f: (b.last in b.held and b.contact and a.last < b.last, b.last),
    "covers": covers,
    "builders": more(lambda it: len({place for place in it.spares if 7 <= place <= 12}), 12, 7),
    "near_home": more(lambda it: it.on(4, 11), 11, 4),
    "piles": stack(lambda it: True, number=False),
    "wall": wall,
    "blocks": blocks,
    "blocks_entry": blocks,
    "catches": lambda a, b, f: (a.caught() > b.caught(), a.caught(), len(a.wall), b.caught()),
    "hems_in": more(lambda it: sum(0 < point - min(it.opposing) <= 12 for point in it.held)),
    "jumps": jumps,
    "passes": passes,
    "way_out": lambda a, b, f: (not b.ways_out(), *a.ways_out()),
    "way_out_more": lambda a, b, f: (len(a.ways_out()) > len(b.ways_out()), *a.ways_out(), *b.ways_out()),
    "unblocked": unblocked,
    "buried": low,
    "high": low,
    "complement_buries": complement_buries,
    "fills": fills(lambda it: True),
    "fills_exact": fills(lambda it: it.end.rules.exact_bearoff),
    "fills_frozen": fills(lambda it: it.frozen, times=2),
    "thin": lambda a, b, f: (all(a.mine[at] > b.mine[at] == 1 for at in f["mine"]), *f["mine"]),
    "stacks_exact": stack(lambda it: it.end.rules.exact_bearoff, number=True),
    "stacks_frozen": stack(lambda it: it.frozen, number=True),
    "to_clear": fewer(lambda it: sum(point < 7 and it.mine[point] > 0 for point in it.path)),
    "bare_pairs": fewer(lambda it: sum(point < 7 and it.mine[point] == 2 for point in it.path)),
    "off": more(lambda it: it.mine[OFF]),
    "saves_gammon": lambda a, b, f: (gammon_looms(b) and a.mine[OFF],),
    "all_home": lambda a, b, f: (b.outside and not a.outside, b.outside),
    "not_frozen": lambda a, b, f: (b.frozen and not a.frozen,),
    "runs_from_gammon": lambda a, b, f: fewer(Board.to_get_home)(a, b, f) if gammon_looms(b) else (False,),
    "outside": fewer(lambda it: it.outside),
    "in_play": lambda a, b, f: (a.contact and a.outside > b.outside, a.outside - b.outside),
    "nearer_home": fewer(Board.to_get_home),
}
