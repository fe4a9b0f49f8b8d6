"""The bot's features, each with its own commands, buttons, stored state and views.

A small feature is one file, and a large one a folder whose `handlers.router` holds all that it
declares. A feature imports only those below it in the order that `pyproject.toml` gives.
"""
