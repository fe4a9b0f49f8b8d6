"""The conversation's SQL. It reaches the game's tables only through `core`."""
