"""The composition root: settings, stores, the command line, the simulator and the benchmarks."""
