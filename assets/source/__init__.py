"""The sources of the game's art and sound. `python -m assets.source` rebuilds the files made from them."""
