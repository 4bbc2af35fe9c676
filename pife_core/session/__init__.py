"""What a player has at a device: games with people and bots in their seats, and all that is kept of them."""
