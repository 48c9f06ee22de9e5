"""The measurements behind the opening book and the strategy guide. docs/benchmarks.md gives the method."""
