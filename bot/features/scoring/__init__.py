"""Entering hands, typed or on the keypad, and correcting them."""
