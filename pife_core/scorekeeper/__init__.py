"""Keeps the score of games with real cards, and an account of every match played round one device."""
