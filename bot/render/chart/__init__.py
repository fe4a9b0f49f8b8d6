"""A game as a picture. Pillow is slow to import, so import this only when drawing."""
