"""Monte Bank."""
