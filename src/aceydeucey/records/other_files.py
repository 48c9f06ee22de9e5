"""Files that people offer in place of a record, and what to tell them."""

import re

_KINDS = {
    rb"RGMH": "this is a file of eXtreme Gammon's own (.xg or .xgp): open the match there, "
    "export it as Jellyfish text (.mat or .txt) with File > Export, and use that file",
    rb"(?:\xef\xbb\xbf)?\s*\(\s*;\s*[A-Z]{2}\[": "this is an .sgf file: open it in GNU Backgammon, "
    "export it as a Jellyfish match (.mat) with File > Export, and use that file",
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp(?:hei|mif|avi)": "this is a photo "
    "or another picture, and a game record is text: type the moves, or export a .mat file",
    rb"%PDF-": "this is a PDF file, and a game record is plain text: copy the moves into a text file",
    rb"\{\\rtf": "this is rich text (.rtf): save it as plain text",
    rb"PK\x03\x04": "this is a zip archive or an office document: unpack it, or save it as plain text",
}


def describe_other_file(data: bytes) -> str | None:
    """Return what a file is and what to do with it, if its first bytes show that it is no record."""
    return next((advice for start, advice in _KINDS.items() if re.match(start, data[:100], re.DOTALL)), None)
