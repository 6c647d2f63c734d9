"""Authorise, load, decide, append. Nothing here knows of HTTP."""
