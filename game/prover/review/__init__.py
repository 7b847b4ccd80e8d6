"""Whether a level plays as intended: medals, shortcuts, slack and simulated players. `reviews` is the way in."""
