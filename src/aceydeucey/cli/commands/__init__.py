"""One module for each command. Each defines `app`, and imports anything slow inside its function."""
