"""Pure functions from games and figures to what is shown. No platform and no database."""
