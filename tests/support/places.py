"""Where the checkout and its samples are."""

from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
SAMPLES = REPOSITORY / "tests" / "samples"
FORMATS = SAMPLES / "formats"  # A file of each stored format, as the release that made it wrote it.
