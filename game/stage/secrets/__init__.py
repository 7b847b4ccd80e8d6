"""What is hidden until found: rooms under roofs, and passages in false walls. The rules know nothing of it."""
