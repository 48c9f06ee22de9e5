"""A page's socket: what it may send, and how each message is answered."""
