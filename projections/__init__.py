"""What is read from the log. Every table kept here can be dropped and rebuilt."""
