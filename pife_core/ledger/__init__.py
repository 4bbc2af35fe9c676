"""A group's matches and standings."""
