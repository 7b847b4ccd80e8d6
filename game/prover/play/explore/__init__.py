"""Looks for a win with no plan, by running errands under the real rules and going on from whatever is new."""
