"""One person at a table: whom they follow, what they want, and what they noted of each deal.

A host is one too, whose notes go straight to its own room.
"""
