"""The open tables. A change to one is saved, and then told to every page that shows it."""
