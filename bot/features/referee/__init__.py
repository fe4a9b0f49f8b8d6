"""Settles arguments about cards: what a hand costs, and whether melds open."""
