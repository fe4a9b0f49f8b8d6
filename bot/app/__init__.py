"""Wiring only: settings, the subcommands, the server, its health and its log."""
