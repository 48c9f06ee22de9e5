"""From a file or a text to a checked record, in either format."""

from os import PathLike
from pathlib import Path

from . import mat, native
from .record import Record
from .source import RecordError, numbered_lines

LARGEST_RECORD = 2_000_000
_MOST_LINES = 50_000
_TOO_LARGE = (
    f"this is too large for a game record: the limit is {LARGEST_RECORD // 1_000_000} MB "
    f"and {_MOST_LINES:,} lines"
)


def read_record(path: str | PathLike[str]) -> Record:
    """Read a native or `.mat` file, whatever it is called, and check every play."""
    return parse_record(record_bytes(path))


def record_bytes(path: str | PathLike[str]) -> bytes:
    """Return a file's bytes, but no more than it takes to know that they are too many."""
    with Path(path).open("rb") as file:
        return file.read(LARGEST_RECORD + 1)


def parse_record(text: str | bytes) -> Record:
    """Read a native or `.mat` record, and check every play."""
    if len(text) > LARGEST_RECORD:
        raise RecordError(_TOO_LARGE)
    if isinstance(text, bytes):
        try:
            text = text.decode("utf-8")
        except UnicodeDecodeError as error:
            raise RecordError("this is not UTF-8 text: save the file as UTF-8 and try again") from error
    text = text.removeprefix("\ufeff")
    lines = [line.strip() for _, line in numbered_lines(text)]
    if len(lines) > _MOST_LINES:
        raise RecordError(_TOO_LARGE)
    is_mat = any(map(mat.SIGNATURE.match, lines)) and not any(map(native.THROW.match, lines))
    return mat.read_mat(text) if is_mat else native.read_native(text)
