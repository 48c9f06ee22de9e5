"""Questions that both runtimes can answer. This imports only what the site has."""

import importlib
import logging
import sys
import time
from datetime import datetime
from pathlib import Path

import aceydeucey
from aceydeucey import Position, Side
from aceydeucey.engine import Engine, expected_turns
from aceydeucey.records.reading import record_text


def _figures(valuation):
    return [valuation.win, valuation.equity, valuation.value or 0, *(valuation.outcomes or ())]


def judge(level, texts, top):
    engine, answers = Engine(level), []
    for position in map(Position.parse, texts):
        cube, end = engine.cube_action(position), position
        while end.stage.in_chain:
            end = end.apply(engine(end))
        answers.append(
            {
                "figures": [
                    *_figures(engine.value(position)),
                    *((cube.no_double, cube.take, cube.drop) if cube else ()),
                    *(expected_turns(position, side) or 0 for side in Side),
                ],
                "ranked": {str(it.position): _figures(it) for it in engine.rank(position, top)},
                "played": str(end),
            }
        )
    return answers


def time_throws(level, texts):
    """The seconds that each throw's whole chain takes."""
    engine, seconds = Engine(level), []
    for position in map(Position.parse, texts):
        engine.evaluator(position).searcher.table  # noqa: B018
        start = time.perf_counter()
        while position.stage.in_chain:
            position = position.apply(engine(position))
        seconds.append(time.perf_counter() - start)
    return seconds


def import_everything():
    root = Path(aceydeucey.__file__).parents[1]
    paths = (path.relative_to(root).with_suffix("") for path in root.glob("aceydeucey/**/*.pyc"))
    names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    return [importlib.import_module(name).__name__ for name in names]


def use_late_imports():
    """Libraries import some modules only on first use, and from C, where the build cannot see it."""
    import numpy as np

    try:
        np.zeros(2) + np.array(["a"])
    except TypeError:
        logged = logging.Formatter().formatException(sys.exc_info())
    return [
        [record_text("Zoë Müller won".encode(encoding)) for encoding in ("utf-8-sig", "utf-16", "cp1252")],
        datetime.strptime("2024.02.29", "%Y.%m.%d").strftime("%d %B"),
        repr(np.unique(np.arange(6.0).reshape(2, 3) // 2)) + str(np.median([1.0, 2.0])),
        logged.splitlines()[-1].partition(":")[0],
    ]


def give_a_kernel_floats():
    import numpy as np

    from aceydeucey.engine.kernels.bearoff import in_table

    try:
        in_table(np.zeros(64, np.float32))
    except TypeError as error:
        return str(error)
