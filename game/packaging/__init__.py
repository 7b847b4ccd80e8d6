"""Makes a build that needs no Python: `python run.py build`. docs/building.md describes it."""
