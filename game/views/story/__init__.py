"""A pack as the player sees it: its level list, chapter cards and endings."""
