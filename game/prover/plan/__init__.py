"""Orders a level's goals, with the clock stopped."""
