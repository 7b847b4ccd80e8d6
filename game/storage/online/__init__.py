"""Sync and shared leaderboards, on a CouchDB that somebody hosts. The game needs none of it."""
