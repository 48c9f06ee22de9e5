"""Files that people offer in place of a record, and what to tell them."""

import re

from aceydeucey.text import say

_KINDS = {
    "xg": rb"RGMH",
    "sgf": rb"(?:\xef\xbb\xbf)?\s*\(\s*;\s*[A-Z]{2}\[",
    "picture": rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp(?:hei|mif|avi)",
    "pdf": rb"%PDF-",
    "rtf": rb"\{\\rtf",
    "zip": rb"PK\x03\x04",
}


def describe_other_file(data: bytes) -> str | None:
    """Return what a file is and what to do with it, if its first bytes show that it is no record."""
    kinds = (kind for kind, start in _KINDS.items() if re.match(start, data[:100], re.DOTALL))
    return next((say(f"records.other_file.{kind}") for kind in kinds), None)
