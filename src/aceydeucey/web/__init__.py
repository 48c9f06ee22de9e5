"""The board in the browser: its server, and the page in `static/`. The routes and messages are internal."""
