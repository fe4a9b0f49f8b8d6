"""One game: its rules, hands, journal and melds. Pure functions and values."""
