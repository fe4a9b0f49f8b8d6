"""Wiring only: settings, the subcommands, the server, its health and its log."""


class Failed(Exception):
    """A sentence that tells the host why a command could not be done."""
