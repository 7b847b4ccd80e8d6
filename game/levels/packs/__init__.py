"""Packs: a folder or a zip of levels, listed by its index.json."""
