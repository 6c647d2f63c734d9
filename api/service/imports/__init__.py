"""Reading the files that staff make: play logs, and play sheets as CSV or xlsx."""
