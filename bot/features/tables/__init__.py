"""Several games in one chat: finding the table that an input is for, and /tables."""
