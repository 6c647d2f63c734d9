"""Simulated play and simulated faults. No part of the public surface."""
