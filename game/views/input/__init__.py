"""Keys, mouse buttons and controllers, turned into the game's actions and the menus' commands."""
