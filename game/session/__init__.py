"""What a player or designer is doing, with nothing drawn."""
