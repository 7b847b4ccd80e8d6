"""The window and the sound device."""
