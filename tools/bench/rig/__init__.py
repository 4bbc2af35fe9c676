"""What the browser benchmarks share."""
