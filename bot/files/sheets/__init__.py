"""Reads the score sheets that people keep themselves, in whatever layout.

`headers` finds the players' columns, `games` splits the rows under them into games, `totals` tells
totals from hands, and `records` turns each game into a journal.
"""
