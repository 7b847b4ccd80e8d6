"""Playing a level: its screen, its HUD, and the screens that lie over it."""
