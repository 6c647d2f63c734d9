"""The house: its site, its staff, its players and its terms."""
