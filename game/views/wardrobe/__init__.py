"""Hats and flames: choosing them, and the news of new ones."""
