"""What spans games: statistics, seasons, tournaments and draws. Pure functions and values."""
