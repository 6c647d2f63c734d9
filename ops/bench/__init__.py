"""Benchmarks and the fault drill. They start their own servers, on loopback, and are no part of the public surface."""
