"""Telling what of a file is recorded already, what differs from the record, and what is new."""
