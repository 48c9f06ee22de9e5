"""The build of the static site. `make site` runs it."""
