"""Entering a hand by taps."""
