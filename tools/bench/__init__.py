"""The benchmarks. `python3 build.py bench NAME` calls `run()` in the module of that name."""
