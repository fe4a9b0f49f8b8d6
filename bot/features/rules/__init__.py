"""Showing and changing the house rules."""
