"""The story's world map: the keep in cutaway, dark, and the pieces that light it."""

from assets.source.canvas import IMAGES, save, sheet
from assets.source.world import fires, gilded, land, outside, rooms
from assets.source.world.plan import FLOORS, ROOMS


def build() -> None:
    images = {
        "sky": land.sky(),
        "earth": land.earth(),
        "keep": outside.keep(),
        "rooms": sheet([rooms.lit_tile(room) for room in ROOMS], 6),
        "gilded": sheet(gilded.hideaways(), gilded.KINDS),
        "flames": sheet(fires.flames()),
        "beacon": sheet(fires.beacon()),
        "beams": fires.beams(),
    }
    images |= {f"windows_{floor}": lit for floor in FLOORS if (lit := outside.lit_windows(floor)).getbbox()}
    for name, image in images.items():
        save(image, IMAGES / "world" / f"{name}.png")
