"""One folder a feature, each with its own commands, buttons, stored state and views.

A feature's `handlers.router` holds all that it declares. Its `actions` module is the only part
that another feature may import.
"""
