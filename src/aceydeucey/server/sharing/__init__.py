"""Letting other devices in: who may come, by which link, and how much they may ask."""
