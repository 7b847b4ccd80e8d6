"""What monsters and soldiers decide, and how they move."""
