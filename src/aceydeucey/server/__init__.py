"""The host that serves the page and the application over HTTP and a socket. Its routes are internal."""
