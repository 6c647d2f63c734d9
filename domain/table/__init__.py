"""A table's session: its state, what it can be told, what happens at it, and the rules common to every game."""
