"""`play --watch`: live reload, the designer's overlay and the check in the background."""
