"""Fits the weights that the bots ship with, by self-play. Run each as `python -m tools.fit.NAME`."""
