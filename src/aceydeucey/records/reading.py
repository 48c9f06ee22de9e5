"""From a file or a text to a checked record, in either format."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from aceydeucey.text import Message, say

from . import mat, mat_text, native
from .other_files import describe_other_file
from .record import Record
from .source import ProblemError, RecordError, numbered_lines

LARGEST_RECORD = 2_000_000
_MOST_LINES = 50_000
_TOO_LARGE = Message("records.too_large", megabytes=LARGEST_RECORD // 1_000_000, lines=_MOST_LINES)


def read_record(path: str | PathLike[str], *, keep_going: bool = False) -> Record:
    """Read a native or `.mat` file, whatever it is called, as `parse_record` does."""
    return parse_record(record_bytes(path), keep_going=keep_going)


def record_bytes(path: str | PathLike[str]) -> bytes:
    """Return a file's bytes, but no more than it takes to know that they are too many."""
    if Path(path).is_dir():
        raise RecordError(say("records.folder", path=path))
    with Path(path).open("rb") as file:
        return file.read(LARGEST_RECORD + 1)


def record_text(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, so that importing the library does not load it

    if advice := describe_other_file(data):
        raise RecordError(advice)
    if len(data) > LARGEST_RECORD:
        raise RecordError(str(_TOO_LARGE))
    # A larger sample would let an unusual name, such as ★Ada★, outvote valid UTF-8.
    text = from_bytes(data, steps=1, chunk_size=1, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise RecordError(say("records.not_text"))
    return str(text)


def parse_record(text: str | bytes, *, keep_going: bool = False) -> Record:
    """Read a native or `.mat` record, and check every play.

    The first problem is refused. With `keep_going`, the record holds what can be trusted, and its `problems`.
    """
    if isinstance(text, bytes):
        text = record_text(text)
    if len(text) > LARGEST_RECORD:
        raise RecordError(str(_TOO_LARGE))
    lines = [line.strip() for _, line in numbered_lines(text)]
    if len(lines) > _MOST_LINES:
        raise RecordError(str(_TOO_LARGE))
    is_mat = any(map(mat_text.SIGNATURE.match, lines)) and not any(map(native.THROW.match, lines))
    record = mat.read_mat(text) if is_mat else native.read_native(text)
    problems = sorted(record.problems, key=lambda problem: problem.line)
    if problems and not keep_going:
        raise ProblemError(problems[0].reason, problems[0].line)
    return replace(record, problems=tuple(problems))
