"""What stops the clock to tell the player something: a speech, or a power that he has found."""
