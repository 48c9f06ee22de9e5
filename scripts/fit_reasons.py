"""Fit the weights of the reasons' claims, or measure them: `python scripts/fit_reasons.py --help`."""

from reasons.command import app

if __name__ == "__main__":
    app()
