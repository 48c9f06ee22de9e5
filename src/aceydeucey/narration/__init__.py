"""What is said of a game and its rules. It chooses among the sentences of `text`, for every front end."""
