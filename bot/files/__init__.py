"""Converts games to and from files, as functions of bytes.

`export` writes files and `importing` reads them: the bot's own exports, or somebody's score sheet,
which `sheets` interprets. `csv_file` and `workbook` turn bytes into the rows of `grid`.
"""
