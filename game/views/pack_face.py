"""A pack's own hero and pictures, for screens. What cannot be read gives a warning and the default."""

from PIL import Image

from game.levels import Pack
from game.levels.picture import ImageSource
from game.stage.hero_art import HeroArt
from game.stage.likeness import shown_image
from game.stage.outfits import Outfit
from game.views.app import App
from game.views.box import Box
from game.views.canvas import Canvas


def hero_of(app: App, pack: Pack | None) -> HeroArt:
    with app.guard():
        return HeroArt(pack.hero if pack else None, Outfit.of(app.profile.progress))
    return HeroArt()


def picture_from(app: App, source: ImageSource | None) -> Image.Image | None:
    with app.guard():
        return shown_image(source) if source else None
    return None


def paint_picture(image: Image.Image, canvas: Canvas, box: Box | None = None) -> None:
    """Whole. Pixel art keeps its pixels even, where that nearly fills the box."""
    box = box or canvas.box
    room = min(box.width / image.width, box.height / image.height)
    if int(room) >= 0.75 * room:
        canvas.picture(image, box, int(room))
    else:
        canvas.photo(image, box)
