"""What programs may rely on. A line can be added to promised.txt, and is never taken out."""

import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

import typer

from aceydeucey.cli import commands

PROMISED = [line.split() for line in Path(__file__).with_name("promised.txt").read_text("utf-8").splitlines()]
MODULES = "aceydeucey", "aceydeucey.engine", "aceydeucey.rl"


def flags_of_commands():
    for module in pkgutil.iter_modules(commands.__path__):
        command = typer.main.get_command(import_module(f"{commands.__name__}.{module.name}").app)
        words = (word for it in command.params for word in (*it.opts, *it.secondary_opts))
        yield module.name, {word for word in words if word.startswith("-") and "completion" not in word}


def test_the_commands_and_their_promised_flags_stay():
    promised = {name: set(flags) for kind, name, *flags in PROMISED if kind == "command"}
    now = dict(flags_of_commands())
    assert {name: now[name] & flags for name, flags in promised.items()} == promised


def test_the_promised_names_stay_exported():
    exported = {f"{module}:{name}" for module in MODULES for name in import_module(module).__all__}
    assert exported >= {name for kind, name, *_ in PROMISED if kind == "name"}


def test_calls_keep_their_arguments_in_order():
    for _, name, *arguments in (line for line in PROMISED if line[0] == "call"):
        now = [
            it
            for it in inspect.signature(pkgutil.resolve_name(name)).parameters.values()
            if it.name != "self"
        ]
        assert [it.name for it in now[: len(arguments)]] == arguments, name
        assert all(it.default is not it.empty for it in now[len(arguments) :]), name


def test_values_keep_their_fields():
    for _, name, *fields in (line for line in PROMISED if line[0] == "fields"):
        kind = pkgutil.resolve_name(name)
        declared = {field for each in kind.__mro__ for field in inspect.get_annotations(each)}
        assert [field for field in fields if field not in declared and not hasattr(kind, field)] == [], name
