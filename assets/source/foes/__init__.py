"""Two ordinary tilesets of monsters with their own art: an enemy and a boss for each chapter. Add new ones last."""

from collections.abc import Callable

from assets.source.canvas import save
from assets.source.creatures.figure import Figure
from assets.source.foes import bosses, keepers
from assets.source.foes.tileset import Foe, Tileset
from assets.source.sprites import beasts, shooter
from assets.source.sprites.atlas import Sprites
from assets.source.sprites.tileset import FACINGS, Value


def _enemy(name: str, sprites: Sprites, stem: str, **properties: Value) -> Foe:
    poses = {
        (key.removeprefix(f"{stem}_").removesuffix(f"_{facing}"), facing): sprite
        for facing in FACINGS
        for key, sprite in sprites.items()
        if key.startswith(f"{stem}_") and key.endswith(f"_{facing}")
    }
    return Foe(name, poses, properties)


def _boss(name: str, draw: Callable[[Figure, bosses.Moment], None], facing: str, **properties: Value) -> Foe:
    poses = {(state, facing): sprite for state, sprite in bosses.states(draw).items()}
    return Foe(name, poses, {"boss": name, **properties})


def tilesets() -> tuple[Tileset, Tileset]:
    animals = beasts.sprites()
    enemies = (
        _enemy("rat", animals, "charge", mind="charge"),
        _enemy("bat", animals, "flier", flies=True, speed=3.0),
        _enemy("crossbow orc", shooter.sprites(), "shoot", mind="shoot", health=2),
        _enemy("penguin", keepers.penguin(), "penguin", mind="chase", finds_way=True, health=2),
        _enemy("librarian", keepers.librarian(), "librarian", mind="guard"),
    )
    hunts: dict[str, Value] = {"mind": "chase", "finds_way": True}
    masters = (
        _boss("The Rat King", bosses.rat_king, "right", mind="charge", health=6),
        _boss("Old Grinder", bosses.old_grinder, "right", **hunts, attack="slam", speed=1.5, health=9),
        _boss("The Sergeant", bosses.sergeant, "down", mind="shoot", attack="dart", health=12),
        _boss("The Icebox", bosses.icebox, "down", attack="ring", attack_period=3.0, speed=1.0, health=12),
        _boss("The Snuffer", bosses.snuffer, "down", **hunts, attack="snuff", attack_period=6.0, health=18),
    )
    return Tileset("foes", 24, (-4, 0), enemies, 3), Tileset("bosses", 48, (0, 0), masters, 1)


def build() -> None:
    for tileset in tilesets():
        picture, document = tileset.built()
        save(picture, tileset.png)
        tileset.tsx.write_text(document, encoding="utf-8", newline="\n")
