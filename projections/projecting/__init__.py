"""Folding the log into the read models: keeping them up with it, and making them again."""
