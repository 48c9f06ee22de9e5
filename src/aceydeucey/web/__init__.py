"""The board in the browser: a server on loopback, and the page in `static/`. Its routes are internal."""
