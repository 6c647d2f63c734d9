"""A night that goes wrong, played against a model that knows what really happened."""
