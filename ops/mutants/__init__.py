"""Mutation testing: plants faults in the rules, one at a time, and counts those that the tests notice."""
