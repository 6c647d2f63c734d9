"""What leaves Cutbook as a file."""
