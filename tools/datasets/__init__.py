"""Makes the shipped puzzles, and the sample that the coach is calibrated against."""
