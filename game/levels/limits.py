"""How big a map may be. Each limit is checked before the memory or time that it guards is spent."""

from game.rules.level import MOST_THINGS

MEGABYTE = 1024 * 1024

MAX_SIDE = 4096  # Cells, across or down.
MAX_LAYER_CELLS = 64_000_000  # In all tile layers together.
MAX_LAYERS = 1000
MAX_NESTING = 64  # Groups, templates or class properties inside each other.
MAX_OBJECTS = 100_000
MAX_THINGS = MOST_THINGS  # Objects and painted tiles with a class, apart from terrain.
MAX_SHAPE_CELLS = 500_000_000  # Under terrain shapes; all but upright rectangles count once for each edge.
MAX_TILE_KINDS = 100_000  # Different tiles in use.
MAX_COORDINATE = 1_000_000_000  # Any position, size or offset.

MAX_FILE_BYTES = 80 * MEGABYTE
MAX_TOTAL_BYTES = 256 * MEGABYTE  # A map with its tilesets, templates and images.
MAX_FILES = 10_000
MAX_ELEMENTS = 500_000  # XML tags or JSON objects and arrays in a map and its files, apart from tile data.
MAX_VALUES = 2_000_000  # XML attributes or JSON values, likewise.

MAX_IMAGE_SIDE = 16_384
MAX_IMAGE_PIXELS = 8192 * 8192
MAX_TOTAL_PIXELS = 2 * MAX_IMAGE_PIXELS

MAX_PICTURE_SIDE = 4096  # Of a pack's cover, its other pictures and its hero's images.
MAX_PICTURE_BYTES = 16 * MEGABYTE
