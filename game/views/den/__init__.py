"""The Den's screens."""
