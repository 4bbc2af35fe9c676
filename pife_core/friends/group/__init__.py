"""A group's people and matches, kept so that any two copies can be joined, and the standings that follow."""
