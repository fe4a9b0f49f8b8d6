"""The links to a table's web page."""
