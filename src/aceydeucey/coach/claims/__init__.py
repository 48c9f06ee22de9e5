"""The claims that a reason is made of. Each is a fact that can be seen or counted on the two boards."""
