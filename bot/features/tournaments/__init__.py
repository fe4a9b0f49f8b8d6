"""Tournaments: signing up, the draws and the standings."""
