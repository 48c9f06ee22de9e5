"""The measurements behind the opening book and the strategy guide. docs/book.md gives the method."""
