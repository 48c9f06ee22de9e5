"""Back up and Restore. docs/storage.md describes the file, and `sections` says how to add to it."""
