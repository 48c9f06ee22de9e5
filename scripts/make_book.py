"""Make every figure of the opening book and the strategy guide again: `python scripts/make_book.py`."""

import typer
from book.command import make

if __name__ == "__main__":
    typer.run(make)
