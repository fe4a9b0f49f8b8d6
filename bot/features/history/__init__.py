"""Looking at games, running or past, and the figures that they add up to."""
