"""Who is at the table, and who is who: re-entry, joining, leaving, seats, names and accounts."""
