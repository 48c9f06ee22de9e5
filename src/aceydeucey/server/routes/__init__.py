"""What the page asks for over HTTP. Moves go over the socket instead: see `visits`."""
