"""Running the house: its settings, staff, players and terms, its drops, and the close of a day."""
