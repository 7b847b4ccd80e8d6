"""A world map on the screen: its picture, the hero who walks it, and the showing of what has just opened."""
