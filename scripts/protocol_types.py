"""Write the page's types from the protocol's Structs, or with --check say whether they are stale."""

import json
import sys
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args, get_type_hints

from msgspec import inspect

from aceydeucey.app.handlers import HANDLERS
from aceydeucey.app.protocol.base import Message, Request, Value
from aceydeucey.app.protocol.friends import LinkPreview
from aceydeucey.app.session import REQUESTS
from aceydeucey.rules import Side

TARGET = Path(__file__).parents[1] / "src/aceydeucey/page/protocol.js"
PLAIN = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.DateType: "string",
    inspect.BytesType: "Blob",  # the transport's job
}


def written(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return str((kind.extra or {}).get("typescript") or written(kind.type))
        case inspect.StructType():
            return "unknown" if kind.cls is Value else kind.cls.__name__
        case inspect.EnumType():
            return " | ".join(json.dumps(member.value) for member in kind.cls)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.UnionType():
            return " | ".join(map(written, kind.types))
        case inspect.ListType() | inspect.VarTupleType():
            item = written(kind.item_type)
            return f"({item})[]" if "|" in item else f"{item}[]"
        case inspect.DictType():
            return f"Record<{written(kind.key_type)}, {written(kind.value_type)}>"
    return PLAIN[type(kind)]


def descendants(base: type[Value]) -> Iterator[type[Value]]:
    for struct in base.__subclasses__():
        yield struct
        yield from descendants(struct)


def fields_of(struct: type[Value]) -> str:
    """The page may leave out a field that has a default, unless the same Struct is also sent to it."""
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    incoming = struct in REACHES_THE_PAGE
    fields = [
        f"{it.encode_name}{'' if it.required or incoming else '?'}: {written(it.type)}" for it in info.fields
    ]
    return f"{{{', '.join([f'type: {json.dumps(info.tag)}'] * bool(info.tag) + fields)}}}"


def answer_to(request: type[Request]) -> Any:
    handler = HANDLERS[request]
    returned = get_type_hints(handler.function)["return"]
    return get_args(get_args(get_args(returned)[0])[1])[0] if handler.is_task else returned


def within(kind: Any) -> Iterator[Any]:
    """Yield a type and every type that it is made of."""
    yield kind
    parts = get_type_hints(kind).values() if kind in STRUCTS else get_args(kind)
    for part in parts:
        yield from within(part)


STRUCTS = sorted(descendants(Value), key=lambda struct: struct.__name__)
MESSAGES = list(descendants(Message))
ANSWERS = {request: answer_to(request) for request, handler in HANDLERS.items() if not handler.is_command}
REACHES_THE_PAGE = [kind for top in (*MESSAGES, *ANSWERS.values(), LinkPreview) for kind in within(top)]


def module() -> str:
    def union(structs: Iterable[type[Value]]) -> str:
        return " | ".join(sorted(struct.__name__ for struct in structs))

    answers = sorted(
        f"{json.dumps(request.__struct_config__.tag)}: {written(inspect.type_info(answer))}"
        for request, answer in ANSWERS.items()
    )
    types = {struct.__name__: fields_of(struct) for struct in STRUCTS} | {
        "Request": union(REQUESTS),
        "Message": union(MESSAGES),
        "Answers": f"{{{', '.join(answers)}}}",
    }
    assert len(types) == len(STRUCTS) + 1, "two Structs have one name"
    side = written(inspect.type_info(Side))
    lines = [f"@typedef {{{side}}} Side"]
    lines += (f"@typedef {{{text.replace(side, 'Side')}}} {name}" for name, text in types.items())
    wrapped = (
        textwrap.fill(it, 120, initial_indent=" * ", subsequent_indent=" *   ", break_on_hyphens=False)
        for it in lines
    )
    return "\n".join(
        [
            "// Written by `make protocol` from app/protocol/. Do not edit.",
            "/**",
            *wrapped,
            " */",
            "",
            "export {};",
            "",
        ]
    )


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(module(), "utf-8")
    elif TARGET.read_text("utf-8") != module():
        sys.exit(f"{TARGET.name} is stale: run `make protocol`")
