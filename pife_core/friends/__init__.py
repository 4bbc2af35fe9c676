"""Play between devices: the session that every phone runs, and groups. See docs/friends.md."""
