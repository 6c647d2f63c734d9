"""A hand that has ended: its history, other versions of it, amendments, and dispute cases."""
