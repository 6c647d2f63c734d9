"""Trying another version of a hand: the page, the version itself, its editors, and how it is drawn."""
