"""All that passes between the page and the application. `make protocol` writes the page's types from it."""
