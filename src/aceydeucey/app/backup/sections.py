"""All that a backup holds beside tables. To add a section, write its entry, `save` and `merge`, and list it.

The file is untrusted, so an entry has narrow types and a `checked`. Its sentence is in text/en/backup.toml.
"""

from aceydeucey.app.backup import daily, progress, removed, reviews, settings
from aceydeucey.app.backup.entries import Section

SECTIONS = [
    Section("settings", settings.Setting, settings.save_settings, settings.merge_setting),
    Section("ratings", progress.Rating, progress.save_ratings, progress.merge_rating),
    Section("puzzles", progress.Puzzle, progress.save_puzzles, progress.merge_puzzle),
    Section("daily", daily.Day, daily.save_days, daily.merge_day),
    Section("imports", reviews.Import, reviews.save_imports, reviews.merge_import),
    Section("reviews", reviews.TableReview, reviews.save_reviews, reviews.merge_review),
    Section("removed", removed.Removed, removed.save_removed, removed.merge_removed),
]
