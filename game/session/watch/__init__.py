"""A level that is being edited: noticing its saves, reading it again, and checking it."""
