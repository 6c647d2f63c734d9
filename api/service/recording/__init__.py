"""Getting entries into the log."""
