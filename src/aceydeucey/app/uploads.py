"""The requests whose `content` is a file, which each host carries beside the request's JSON."""

from collections.abc import Mapping

from aceydeucey.app.backup.file import LARGEST_BACKUP
from aceydeucey.app.errors import Malformed
from aceydeucey.app.protocol.backup import Restore
from aceydeucey.app.protocol.base import Request
from aceydeucey.app.protocol.reviews import ReviewFile
from aceydeucey.records import LARGEST_RECORD
from aceydeucey.text import say

UPLOADS: dict[type[Request], int] = {ReviewFile: LARGEST_RECORD, Restore: LARGEST_BACKUP}
"""A host stops reading just past this many bytes, and the file's reader then refuses it."""


def upload_kind(fields: Mapping[str, object]) -> type[Request]:
    for kind in UPLOADS:
        if kind.__struct_config__.tag == fields.get("type"):
            return kind
    raise Malformed(say("app.no_upload"))
