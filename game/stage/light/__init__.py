"""Light, shade and what the hero's eye reaches."""
