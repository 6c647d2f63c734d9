"""Benchmarks. They start their own servers, on loopback, and are no part of the public surface."""
