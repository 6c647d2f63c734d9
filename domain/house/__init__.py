"""The house: its site and its staff."""
