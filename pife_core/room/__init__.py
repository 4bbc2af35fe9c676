"""A table of friends: who has come, where they sit and what each may see."""
