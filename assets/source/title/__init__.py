"""The layers of the title screen's backdrop, and a picture for each place's chapter card."""

from assets.source.canvas import IMAGES, save
from assets.source.title import cards, keep, landscape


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
    }
    images |= {f"card_{place}": cards.card(place) for place in cards.SCENES}
    for name, image in images.items():
        save(image, IMAGES / "title" / f"{name}.png")
