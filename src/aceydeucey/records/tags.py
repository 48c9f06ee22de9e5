"""`[Name "value"]`, where a value is any text at all."""

import re

from aceydeucey.rules import printable

Tags = tuple[tuple[str, str], ...]

_TAG = re.compile(
    r"""\[\s*+(?P<name>\w[\w\ -]{0,60}?)\s*+
    (?: "(?P<quoted>(?:\\.|[^\\])*?)"\s*+ | (?<=\s)(?P<bare>[^"\]]*+) )
    \]\s*+(?:\#.*)?""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r'\\(?:(["\\])|u([0-9a-fA-F]{4})|U(000[0-9a-fA-F]{5}|0010[0-9a-fA-F]{4}))')


def read_tag(line: str) -> tuple[str, str] | None:
    found = _TAG.fullmatch(line.strip())
    if not found:
        return None
    if found["quoted"] is None:
        return found["name"], found["bare"].strip().strip("“”")
    return found["name"], _ESCAPE.sub(_unescaped, found["quoted"])


def write_tag(name: str, value: str) -> str:
    return f'[{printable(name)} "{"".join(map(_escaped, value))}"]'


def _unescaped(escape: re.Match[str]) -> str:
    return escape[1] or chr(int(escape[2] or escape[3], 16))


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    if printable(character) == character:
        return character
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
