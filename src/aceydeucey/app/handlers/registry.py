"""Which function handles which request. A handler takes `(app, page, request)`, and is one of three kinds.

- A **command** changes what its page shows. Commands are carried out one by one, in order.
- A **question** returns its answer, and runs beside all else. The storage runs one that is a plain function.
- A **task** is a long question. It yields how far it has got and any answer so far, and lastly `1, answer`.
"""

from collections.abc import AsyncGenerator, Callable
from inspect import isasyncgenfunction, iscoroutinefunction
from typing import Any, NamedTuple, TypeVar, get_type_hints

from aceydeucey.app.application import Application
from aceydeucey.app.page import Page
from aceydeucey.app.ports import Access, Result
from aceydeucey.app.protocol.base import Request

Function = TypeVar("Function", bound=Callable[..., object])
Task = AsyncGenerator[tuple[float, Result | None], None]


class Handler(NamedTuple):
    function: Callable[..., Any]
    access: Access
    is_command: bool
    is_task: bool

    async def call(self, app: Application, page: Page, request: Request) -> Any:
        if iscoroutinefunction(self.function):
            return await self.function(app, page, request)
        return await app.storage.run(self.function, app, page, request)


HANDLERS: dict[type[Request], Handler] = {}


def handles(access: Access, *, command: bool = False) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        request = get_type_hints(function)["request"]
        HANDLERS[request] = Handler(function, access, command, isasyncgenfunction(function))
        return function

    return register
