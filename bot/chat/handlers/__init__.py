"""What each command and button does. A handler that only takes a step returns None, and the
conversation answers with the board."""
