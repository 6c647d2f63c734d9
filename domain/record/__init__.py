"""The record's format: the envelope, the versions of events, the Merkle tree and checkpoints."""
