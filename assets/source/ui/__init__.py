"""The interface's frames, icons, logo and font."""

from assets.source.canvas import ASSETS
from assets.source.sprites.atlas import Sprites, still, write
from assets.source.sprites.drawing import centred
from assets.source.ui import devices, font, icons, logo, symbols, widgets


def subjects() -> dict[str, Sprites]:
    drawn = icons.drawings() | symbols.drawings() | devices.drawings()
    return {
        "widgets": widgets.sprites(),
        "icons": {f"icon_{name}": still(centred(image)) for name, image in drawn.items()},
        "logo": logo.sprites(),
    }


def build() -> None:
    write("ui", subjects())
    (ASSETS / "fonts" / "mazewick.ttf").write_bytes(font.font_file())
