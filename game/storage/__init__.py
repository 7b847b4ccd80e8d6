"""What is kept between runs: saves, settings, replays, imported species, and sync."""
