"""The layers of the title screen's backdrop, a picture for each place's chapter card, and the endings' sets."""

from assets.source.canvas import IMAGES, save
from assets.source.title import cards, keep, landscape, sets


def build() -> None:
    images = {
        "sky": landscape.sky(),
        "moon": landscape.moon(),
        "clouds": landscape.cloud_bank(),
        "hills": landscape.hills(),
        "keep": keep.keep(0),
        "keep_flicker": keep.keep(1),
        "keep_dark": keep.keep(None),
        "keep_order": keep.lighting_order(),
        "foreground": landscape.foreground(),
        "set_roof": sets.roof(),
        "set_gallery": sets.gallery(),
    }
    images |= {f"card_{place}": cards.card(place) for place in cards.SCENES}
    for name, image in images.items():
        save(image, IMAGES / "title" / f"{name}.png")
