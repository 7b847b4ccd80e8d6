"""The Settings screen, and the rebinding of keys and pad buttons."""
