"""Learning a net from self-play."""
