"""What the tests and benchmarks drive: browsers, the shipped Pyodide and the fuzzer."""
