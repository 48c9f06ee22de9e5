"""The application behind the page. It does no I/O of its own: a host provides that."""
