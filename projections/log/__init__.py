"""The eventsourcing application, and loading aggregates from it."""
