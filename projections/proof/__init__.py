"""Checking the record without trusting whoever keeps it."""
