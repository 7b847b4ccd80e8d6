"""Sound arguments that an exit cannot be won."""
