"""Journals as data: how they are encoded for the database and exports, and checked on import."""
