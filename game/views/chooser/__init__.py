"""Load map: the file chooser."""
