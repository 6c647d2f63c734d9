"""Putting a hand right, and working disputes."""
