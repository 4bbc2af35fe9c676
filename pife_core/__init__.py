"""Pife, the Brazilian rummy: rules, hand analysis and bots. The public names are listed in docs/python.md."""
