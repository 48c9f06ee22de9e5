"""What the models of all requests and messages are made of."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from aceydeucey.rules import quoted
from aceydeucey.table import Refused
from aceydeucey.table.setup import LONGEST_NAME

Word = Annotated[str, Field(max_length=LONGEST_NAME)]
PositionText = Annotated[str, Field(max_length=1000)]
PlayText = Annotated[str, Field(max_length=200)]
Level = Literal["expert", "master"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


def malformed(what: str, fault: Mapping[str, Any]) -> Refused:
    where = f" at {quoted('.'.join(map(str, fault['loc'])))}" if fault["loc"] else ""
    return Refused(f"that {what} is malformed{where}: {fault['msg'][:200]}")
