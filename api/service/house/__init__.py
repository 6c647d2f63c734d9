"""The site's settings, its staff, and the close of a day."""
