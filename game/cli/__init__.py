"""A file a command. None imports Arcade until it needs a window."""
