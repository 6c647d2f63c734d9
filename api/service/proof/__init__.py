"""Signing, verifying and backing up the record."""
