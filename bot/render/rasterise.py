"""A program that reads SVG from its input and writes PNG to its output. `svg.to_png` runs it.

It uses only the font file named in its argument, so that a picture looks the same on every host.
"""

import sys

import resvg_py

if __name__ == "__main__":
    markup = sys.stdin.buffer.read().decode()
    png = resvg_py.svg_to_bytes(markup, font_files=[sys.argv[1]], skip_system_fonts=True)
    sys.stdout.buffer.write(png)
