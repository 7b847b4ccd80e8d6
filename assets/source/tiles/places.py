"""What sets each place apart. A ramp is a string of palette keys, darkest first."""

from dataclasses import dataclass
from typing import Literal

Pattern = Literal["flags", "dirt", "cobbles", "diamonds", "checks", "planks", "bricks"]


@dataclass(frozen=True)
class Ground:
    pattern: Pattern
    base: str
    tint: str  # Glazed thinly over the base.
    dark: str
    light: str


@dataclass(frozen=True)
class Place:
    name: str
    floor: Ground
    paving: Ground
    masonry: Literal["brick", "rock", "ashlar", "panel", "frozen"]
    face: str  # Mortar, shaded stone, stone, lit stone.
    cap: str  # Joint, top, worn top, rim.
    growth: str  # On the walls; empty for none.
    patch: str
    rug: str  # Edge, field, pattern, border.
    liquid: str
    leaves: str  # A ramp of four, then the blossom.
    stone: str  # What `j`, `k` and `K` stand for in drawings.
    cloth: str  # What `z`, `x` and `X` stand for.
    brushes: tuple[str, str, str]  # Tiled's names for the liquid, the patch and the rug.


_PLANKS = Ground("planks", "w", "W", "U", "s")

PLACES = {
    place.name: place
    for place in (
        Place(
            "cellars",
            floor=Ground("flags", "e", "4", "f", "6"),
            paving=_PLANKS,
            masonry="brick",
            face="1234",
            cap="2345",
            growth="fgG",
            patch="gGl",
            rug="uUwW",
            liquid="ftBi",
            leaves="fgGl7",
            stone="456",
            cloth="fgG",
            brushes=("Water", "Moss", "Matting"),
        ),
        Place(
            "mines",
            floor=Ground("dirt", "W", "4", "U", "s"),
            paving=Ground("planks", "w", "4", "u", "s"),
            masonry="rock",
            face="1uUw",
            cap="uUws",
            growth="",
            patch="Uws",
            rug="uUrs",
            liquid="rRoy",
            leaves="fgGla",
            stone="Uws",
            cloth="rRo",
            brushes=("Lava", "Gravel", "Matting"),
        ),
        Place(
            "garrison",
            floor=Ground("cobbles", "m", "5", "n", "i"),
            paving=Ground("planks", "w", "4", "u", "s"),
            masonry="ashlar",
            face="1234",
            cap="12m6",
            growth="",
            patch="fgt",
            rug="urRs",
            liquid="nbBi",
            leaves="fgGli",
            stone="356",
            cloth="rRo",
            brushes=("Moat", "Grass", "Carpet"),
        ),
        Place(
            "tower",
            floor=Ground("diamonds", "4", "V", "p", "6"),
            paving=Ground("bricks", "m", "V", "n", "i"),
            masonry="brick",
            face="11pv",
            cap="1pvV",
            growth="",
            patch="vVP",
            rug="urRa",
            liquid="1nbP",
            leaves="nftiP",
            stone="356",
            cloth="nbB",
            brushes=("Aether", "Stardust", "Carpet"),
        ),
        Place(
            "gilded",
            floor=Ground("checks", "s", "5", "U", "7"),
            paving=Ground("diamonds", "t", "m", "f", "i"),
            masonry="panel",
            face="1uUa",
            cap="1fay",
            growth="",
            patch="sS7",
            rug="urRy",
            liquid="bBi7",
            leaves="fgGlR",
            stone="567",
            cloth="ftB",
            brushes=("Pool", "Sunlight", "Carpet"),
        ),
        Place(
            "icehouse",
            floor=Ground("flags", "5", "m", "n", "7"),  # Dull, so that ice is never taken for it.
            paving=Ground("checks", "W", "4", "u", "s"),
            masonry="frozen",
            face="01nb",
            cap="1nbi",
            growth="bBi",
            patch="577",
            rug="uUws",
            liquid="1nbi",
            leaves="nft67",
            stone="m6i",
            cloth="nbB",
            brushes=("Meltwater", "Snow", "Matting"),
        ),
    )
}
