"""What the page is told, worked out from games, positions and the coach's answers."""
