"""The pictures that `review` writes."""
