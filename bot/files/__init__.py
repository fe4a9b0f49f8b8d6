"""Converts games to and from files, as pure functions of bytes.

`export` writes files and `importing` reads them. A file to import is either one of the bot's own
exports or somebody's score sheet, which `sheets` interprets. The other modules serve both:
`csv_file`, `xlsx_file` and `ods_file` turn bytes into the rows of `grid`, and `cells` and `dates`
parse single cells.
"""
