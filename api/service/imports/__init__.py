"""Importing what staff have in files: play, and the register of players."""
