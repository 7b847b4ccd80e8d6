"""The Den's art: species, silhouettes, type badges, attack effects and the arena."""

from assets.source.canvas import ASSETS, save, sheet
from assets.source.creatures import arena, beasts, crawlers, curios, emblems, fliers, starters
from assets.source.creatures.figure import Design
from assets.source.creatures.missiles import missile

FOLDER = ASSETS / "creatures"


def designs() -> dict[str, Design]:
    """By species id, which is the name of the function that draws it."""
    modules = (starters, beasts, fliers, crawlers, curios)
    return {name: value for module in modules for name, value in vars(module).items() if isinstance(value, Design)}


def build() -> None:
    """A creature's file holds its plain form, then its shiny one."""
    for name, design in designs().items():
        save(sheet([design.image(), design.image(shiny=True)]), FOLDER / "sprites" / f"{name}.png")
    for element in emblems.TYPES:
        forms = [emblems.silhouette_of(element, shiny=shiny) for shiny in (False, True)]
        save(sheet(forms), FOLDER / "silhouettes" / f"{element}.png")
        save(emblems.badge(element), FOLDER / "badges" / f"{element}.png")
        save(missile(element), FOLDER / "missiles" / f"{element}.png")
    for piece in (arena.masonry, arena.arcade_wall, arena.lawn, arena.platform):
        save(piece(), FOLDER / "arena" / f"{piece.__name__}.png")
