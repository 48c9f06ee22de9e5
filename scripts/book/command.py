"""The command: it makes and keeps the sections one by one, and then writes the file that the pages read."""

import hashlib
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

import aceydeucey
from aceydeucey.cli.files import write_output
from aceydeucey.engine import warm_up
from aceydeucey.engine.switches import weights_under
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import EUROPEAN
from aceydeucey.simulation.workers import cores, workers
from aceydeucey.store import Json
from book import cube, hints, opening, plays, points, tables, tactics
from book.figures import GUIDE_THROWS, Work

FORMAT = "aceydeucey book 1"
PACKAGE = Path(aceydeucey.__file__).parent
SHIPPED = PACKAGE / "page/book/european.json"
KEPT = Path(__file__).parents[2] / "runs/book"
SECTIONS: dict[str, Callable[[Work], Json]] = {
    "tables": tables.measure,
    "plays": plays.measure,
    "cube": cube.measure,
    "points": points.measure,
    "tactics": tactics.measure,
    "opening": opening.measure,
    "hints": hints.measure,
}


def net_hash() -> str:
    """Of the correction and the weights that count without switches, since the book uses no others."""
    net = shipped_net("european")
    assert net.correction is not None
    return hashlib.sha256(
        weights_under(net.weights, EUROPEAN).tobytes() + net.correction.tobytes()
    ).hexdigest()


def make(
    effort: Annotated[
        float, typer.Option(min=0.001, max=100, help="1 takes about an hour on two cores.")
    ] = 1,
    seed: Annotated[int, typer.Option(help="Fixes the dice.")] = 1,
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")] = SHIPPED,
    keep: Annotated[Path, typer.Option(file_okay=False, help="Where finished sections wait.")] = KEPT,
    only: Annotated[
        list[str] | None, typer.Option(help="Make this section, and keep the file's others.")
    ] = None,
) -> None:
    """Make every figure of the opening book and the strategy guide, with the shipped net, on all cores.

    Stop it at any time: the same command goes on from the last finished section.
    It exits with 1 if the new figures do not bear out some piece of the guide's advice.
    """
    book: Json = {"format": FORMAT, "net": net_hash(), "effort": effort, "seed": seed}
    # Changed code makes other figures, so it does not take up an earlier run's.
    folders = Path(__file__).parent, *(PACKAGE / name for name in ("rules", "engine", "simulation", "coach"))
    sources = b"".join(path.read_bytes() for folder in folders for path in sorted(folder.rglob("*.py")))
    run = hashlib.sha256(json.dumps(book).encode() + sources).hexdigest()[:12]
    for folder in keep, out.parent:
        folder.mkdir(parents=True, exist_ok=True)
    if out.exists() and not _is_book(out):
        raise typer.BadParameter(f"{out} already exists, and is not a book")
    if only:
        book = _earlier(out, only)
    warm_up()  # once here, so that the workers find the kernels compiled
    book["throws_played"] = GUIDE_THROWS
    with workers(cores()) as pool:
        for name in only or SECTIONS:
            kept, began = keep / f"{run}-{name}.json", time.monotonic()
            print(f"{name} ...", end=" ", flush=True)
            if not kept.exists():
                _write(kept, SECTIONS[name](Work(seed, effort, pool.map)))
            book[name] = json.loads(kept.read_text())
            print(f"{time.monotonic() - began:.0f} s", flush=True)
    _write(out, book)
    print(f"Wrote {out}")
    for fault in (found := faults(book)):
        typer.echo(fault, err=True)
    raise typer.Exit(bool(found))


def _earlier(path: Path, sections: list[str]) -> Json:
    if unknown := set(sections) - set(SECTIONS):
        raise typer.BadParameter(f"there is no section {unknown.pop()}: choose from {', '.join(SECTIONS)}")
    book: Json = json.loads(path.read_text()) if path.exists() else {}
    if book.get("net") != net_hash():
        raise typer.BadParameter(f"{path} has no figures of this net to keep, so every section must be made")
    return book


def claims(book: Json) -> dict[str, Json]:
    return {key: claim for name in SECTIONS for key, claim in book[name].get("claims", {}).items()}


def faults(book: Json) -> list[str]:
    """The advice that the figures do not bear out, or that has no diagram."""
    found = []
    for key, claim in claims(book).items():
        words, gain = f"{claim['situation']}, {claim['better']} against {claim['worse']}", claim["gain"]
        if not claim["holds"]:
            measured = (
                "{mean:+.4f} ± {spread:.4f} in {games} games".format(**gain) if gain else "too few games"
            )
            found.append(f"Not borne out ({key}). {words}: {measured}.")
        elif "example" in claim and not claim["example"]:
            found.append(f"No diagram ({key}). {words}: no example was clear in its own rollout.")
    return found


def _is_book(path: Path) -> bool:
    with path.open("rb") as file:
        return b'"format":"aceydeucey book ' in file.read(100)


def _write(path: Path, figures: Json) -> None:
    write_output(path, json.dumps(figures, separators=(",", ":"), allow_nan=False) + "\n", _is_book)
