"""A pack as the player sees it: its world map and its level list."""
