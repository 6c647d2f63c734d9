"""What is told straight from the streams: a live table, a replay and the feed."""
