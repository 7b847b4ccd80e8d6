"""What flies when a move of each type is used. Those that point anywhere point right."""

from PIL import Image

from assets.source.creatures.figure import Figure
from assets.source.creatures.shapes import Mask, blob, box, leaf, limb, oval, poly, puffs

MISSILE_SIDE = 16


def _layers() -> dict[str, list[tuple[str, Mask]]]:
    """A body, then the markings on it."""
    star = poly("8,1 10,6 15,6 11,9.5 12.5,15 8,11.5 3.5,15 5,9.5 1,6 6,6")
    return {
        "normal": [
            ("snow", poly("8,1 9.5,5 14,3 11.5,7 15,10 10.5,10.5 9,15 6.5,11 2,13 4.5,8.5 1,5 6,5")),
            ("yellow", oval(8, 8, 2)),
        ],
        "fire": [("flame", blob("15,8 11,3 6,4 1,3 4,7 1,10 5,11 10,13")), ("yellow", oval(10.5, 8, 3, 2.4))],
        "water": [("sky", oval(10.5, 8, 4.5) | poly("1,8 9,4 9,12")), ("ice", oval(11, 6.5, 2, 1.4))],
        "electric": [("yellow", poly("8,1 14,1 10,6 14,6 4,15 7,9 3,9"))],
        "grass": [("lime", leaf("1,12 15,4", 3.6)), ("leaf", limb("1,12 12,6", 0.7))],
        "ice": [("ice", poly("1,8 5,4.5 15,8 5,11.5")), ("snow", poly("2,8 5,5 14,8"))],
        "fighting": [("red", oval(10, 8, 5) | oval(8, 3.5, 2.6, 2) | box(1, 5, 6, 12)), ("snow", box(1, 0, 4, 16))],
        "poison": [("lilac", oval(7, 9, 5.5) | oval(13, 3, 2)), ("lime", puffs("5,7 9,11", 1.4))],
        "ground": [("tan", poly("2,15 5,6 7,8 9,1 14,15")), ("sand", poly("9,1 9,15 5,15"))],
        "flying": [("snow", oval(7, 8, 8, 7) & ~oval(3, 8, 8, 6.5) & box(1, 1, 15, 15)), ("ice", box(0, 9, 16, 16))],
        "psychic": [("pink", oval(8, 8, 5, 7) & ~oval(8, 8, 2.6, 4.6))],
        "bug": [
            ("lime", oval(8, 10, 6, 3.4) | oval(7, 4.5, 3)),
            ("ice", oval(7, 4, 3)),
            ("coal", box(5, 8, 7, 16) | box(11, 8, 13, 10)),
        ],
        "rock": [("stone", poly("2,6 7,2 13,4 15,10 10,14 3,13")), ("slate", poly("9,9 16,6 16,16 5,16"))],
        "ghost": [
            ("lilac", oval(10, 6.5, 5) | limb("9,8 5,12 2,10", 3.4, 0.7)),
            ("snow", box(9, 5, 10, 8) | box(12, 5, 13, 8)),
        ],
        "dragon": [("teal", oval(10, 8, 5) | poly("9,3 1,2 5,6 1,8 5,10 1,14 9,13")), ("pink", oval(10.5, 8, 2.6))],
        "dark": [
            ("violet", leaf("9,1 1,11", 1.5) | leaf("14,1 2,15", 1.7) | leaf("15,6 8,15", 1.5)),
            ("red", box(0, 0, 16, 6)),
        ],
        "steel": [("steel", (oval(8, 8, 5) | puffs("8,2.5 8,13.5 3,5 13,5 3,11 13,11", 1.8)) & ~oval(8, 8, 2))],
        "fairy": [("pink", star), ("yellow", oval(8, 8.5, 2.4))],
    }


def missile(element: str) -> Image.Image:
    (material, body), *markings = _layers()[element]
    figure = Figure({})
    figure.part(material, body)
    for marking in markings:
        figure.mark(*marking)
    return figure.image().crop((0, 0, MISSILE_SIDE, MISSILE_SIDE))
