"""What one page or answer shows, such as a live table, a replay or a count sheet; and the words for it."""
