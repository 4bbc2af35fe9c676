"""A table of friends: who has come, where they sit and what each may see. See docs/friends.md.

A room is told an event and the time. It knows nothing of relays, of keys' secrets or of the clock.
"""
