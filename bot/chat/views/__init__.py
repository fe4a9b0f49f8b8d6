"""How games, rules and figures are shown. Nothing here changes anything."""
