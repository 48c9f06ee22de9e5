"""A position as a static SVG, seen from the side whose turn it is. It has no script, style sheet or link."""

import math
from collections.abc import Iterable, Iterator
from html import escape

from aceydeucey.rules import BAR, OFF, RESERVE, Position, Side, Step, opposite, sentence
from aceydeucey.text import say

Dot = tuple[float, float]

_PITCH, _RADIUS, _STACK = 36, 16, 5
_LEFT, _TOP, _BOTTOM = 46, 24, 404
_MIDDLE = (_TOP + _BOTTOM) / 2
_BAR_X = _LEFT + 6.5 * _PITCH
_TRAY_X: dict[int, float] = {RESERVE: _LEFT + 13 * _PITCH + 32, OFF: _LEFT + 13 * _PITCH + 78}
_WIDTH, _HEIGHT, _CAPTION = _TRAY_X[OFF] + 30, _BOTTOM + _TOP, 28
_WOOD, _FELT, _PALE, _INK, _ARROW = "#4a3222", "#2f5d50", "#f6eedb", "#211d1a", "#ffc233"
_POINT_COLOURS = "#c9b48a", "#94503c"
_FACES = {Side.WHITE: (_PALE, _INK), Side.BLACK: (_INK, _PALE)}


def diagram(position: Position, arrows: Iterable[Step] = ()) -> str:
    """Draw a position, with an arrow for each of the mover's steps."""
    caption, height = _caption(position), _HEIGHT + _CAPTION
    parts = (
        f"<title>{escape(f'{caption} {position}')}</title>",
        _tag("rect", width=_WIDTH, height=height, rx=8, fill=_WOOD),
        *_case(),
        *(shape for side in Side for shape in _checkers(position, side)),
        *_dice_and_cube(position),
        *_arrows(position, arrows),
        _text((_WIDTH / 2, _HEIGHT + 10), caption, _PALE, min(14, round(1.8 * _WIDTH / len(caption)))),
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" text-anchor="middle">'
        f"{''.join(parts)}</svg>"
    )


def _caption(position: Position) -> str:
    pips = ", ".join(f"{side.label} {position.pips(side)}" for side in Side)
    words = [position.awaiting, say("game.diagram.pips", pips=pips)]
    if match := position.match:
        white, black = match.score
        words.append(
            say("game.diagram.match", white=white, black=black, length=match.length, crawford=match.crawford)
        )
    return " ".join(map(sentence, words))


def _tag(name: str, inside: str = "", **attributes: float | str) -> str:
    given = " ".join(
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else f"{value:.5g}"}"'
        for key, value in attributes.items()
    )
    return f"<{name} {given}>{inside}</{name}>" if inside else f"<{name} {given}/>"


def _text(at: Dot, words: object, colour: str, size: int = 12) -> str:
    return _tag("text", escape(str(words)), x=at[0], y=at[1] + 0.35 * size, fill=colour, font_size=size)


def _column(place: int, near: bool) -> tuple[float, bool]:
    """Return a place's centre line, and whether it stands on the lower edge."""
    if place == OFF:
        return _TRAY_X[OFF], near
    if place >= BAR:
        return _BAR_X if place == BAR else _TRAY_X[RESERVE], not near
    point = place if near else opposite(place)
    index = point - 13 if point > 12 else 12 - point
    return _LEFT + (index + 0.5 + (index > 5)) * _PITCH, point <= 12


def _slot(place: int, near: bool, index: int) -> Dot:
    x, low = _column(place, near)
    depth = _RADIUS + 1 + 2 * _RADIUS * min(index, _STACK - 1)
    return x, _BOTTOM - depth if low else _TOP + depth


def _case() -> Iterator[str]:
    for left in _LEFT, _LEFT + 7 * _PITCH:
        yield _tag("rect", x=left, y=_TOP, width=6 * _PITCH, height=_BOTTOM - _TOP, fill=_FELT)
    for place, name in (RESERVE, "res"), (OFF, "off"):
        x = _TRAY_X[place]
        yield _tag("rect", x=x - 19, y=_TOP, width=38, height=_BOTTOM - _TOP, rx=4, fill="#6b4c36")
        yield _text((x, _MIDDLE), name, _PALE)
    yield _text((_BAR_X, _MIDDLE), "bar", _PALE)
    for point in range(1, BAR):
        x, low = _column(point, near=True)
        edge, inward = (_BOTTOM, -1) if low else (_TOP, 1)
        shape = f"M{x - _PITCH / 2 + 1:g} {edge}h{_PITCH - 2}L{x:g} {edge + inward * 158}z"
        yield _tag("path", d=shape, fill=_POINT_COLOURS[point % 2])
        yield _text((x, edge - inward * _TOP / 2), point, _PALE)


def _checkers(position: Position, side: Side) -> Iterator[str]:
    face, ink = _FACES[side]
    for place, count in enumerate(position.checkers(side)):
        dots = [_slot(place, side is position.turn, index) for index in range(min(count, _STACK))]
        for x, y in dots:
            yield _tag("circle", cx=x, cy=y, r=_RADIUS - 0.5, fill=face, stroke="#8d8474")
        if count > _STACK:
            yield _text(dots[-1], count, ink, 15)


def _square(at: Dot, words: object, face: str, ink: str) -> Iterator[str]:
    yield _tag("rect", x=at[0] - 15, y=at[1] - 15, width=30, height=30, rx=6, fill=face, stroke="#8d8474")
    yield _text(at, words, ink, 18 if len(str(words)) < 3 else 11)


def _dice_and_cube(position: Position) -> Iterator[str]:
    for index, die in enumerate(position.stage.dice):
        yield from _square((_LEFT + (9.5 + index) * _PITCH, _MIDDLE), die, *_FACES[position.turn])
    if cube := position.cube:
        y = _MIDDLE if not cube.owner else _BOTTOM - 16 if cube.owner is position.turn else _TOP + 16
        yield from _square((_LEFT / 2, y), cube.value, _PALE, _INK)


def _arrows(position: Position, steps: Iterable[Step]) -> Iterator[str]:
    counts = list(position.checkers(position.turn))
    for source, target, *_ in steps:
        tail, head = _slot(source, True, counts[source] - 1), _slot(target, True, counts[target])
        counts[source] -= 1
        counts[target] += 1
        length = math.dist(tail, head)
        angle = math.degrees(math.atan2(head[1] - tail[1], head[0] - tail[0]))
        yield _tag(
            "path",
            d=f"M6 -2.5H{length - 15:.0f}V-8L{length:.0f} 0L{length - 15:.0f} 8V2.5H6z",
            transform=f"translate({tail[0]:g} {tail[1]:g}) rotate({angle:.1f})",
            fill=_ARROW,
            stroke=_INK,
        )
