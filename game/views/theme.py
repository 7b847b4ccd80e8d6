"""The interface's colours, measures and scale."""

Color = tuple[int, int, int, int]

INK: Color = (21, 15, 34, 255)
NIGHT: Color = (36, 29, 56, 255)
DUSK: Color = (56, 49, 83, 255)
SLATE: Color = (80, 75, 112, 255)
BRONZE: Color = (101, 59, 51, 255)
WHITE: Color = (255, 255, 255, 255)
FAINT: Color = (113, 110, 142, 255)
MUTED: Color = (197, 195, 207, 255)
TEXT: Color = (253, 246, 230, 255)
GOLD: Color = (255, 229, 125, 255)
AMBER: Color = (249, 174, 59, 255)
GOOD: Color = (168, 207, 92, 255)
BAD: Color = (239, 116, 54, 255)
COOL: Color = (170, 229, 239, 255)

LINE = 12  # the height of a line of text
ICON = 16
ROW = 22  # the height of a button
GAP = 4
MARGIN = 8

SMALLEST_AREA = (400, 240)  # Every screen fits in this many UI pixels.
_NORMAL_HEIGHT = 300
_SMALLEST_SCALE = 2  # that is easy to read, on a display at 100%


def ui_scale(width: int, height: int, large_text: bool, display_scale: float = 1) -> int:
    """Real pixels to a UI pixel: always whole, so that the art stays crisp."""
    largest = max(1, min(width // SMALLEST_AREA[0], height // SMALLEST_AREA[1]))
    readable = round(_SMALLEST_SCALE * max(1, display_scale) + 0.01)
    if large_text or largest <= readable:
        return largest
    return max(readable, min(largest - 1, height // _NORMAL_HEIGHT))


def text_size(width: int, height: int, large_text: bool, display_scale: float = 1) -> float:
    """Where the window has no room for a larger scale, large text grows within it, by whole real pixels."""
    scale = ui_scale(width, height, large_text, display_scale)
    is_cramped = large_text and scale == ui_scale(width, height, False, display_scale)
    return max(scale + 1, scale * 3 // 2) / scale if is_cramped else 1


def faded(color: Color, alpha: int) -> Color:
    return (*color[:3], alpha)
