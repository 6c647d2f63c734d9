"""The eventsourcing application, loading aggregates from it, and what else the store keeps beside it."""
