"""The parts of PokeAPI's replies that an import reads. A reply is cached in this form, and only once it has it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.battle.species import Id

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Named(Struct):
    name: str


class Reference(Struct):
    name: Id
    url: str = ""

    @property
    def key(self) -> str:
        """The number that ends its address, since static copies of the API have no names. The rest is ignored."""
        last = self.url.rstrip("/").rpartition("/")[2]
        return last if last.isascii() and last.isdecimal() and len(last) < 10 else self.name


class Learning(Struct):
    level_learned_at: Count
    move_learn_method: Named
    version_group: Reference


class MoveEntry(Struct):
    move: Reference
    version_group_details: list[Learning]


class StatEntry(Struct):
    base_stat: Count
    stat: Named


class TypeEntry(Struct):
    type: Named
    slot: int = 0


class Sprites(Struct):
    front_default: str | None = None
    front_shiny: str | None = None


class Pokemon(Struct):
    id: Count
    name: Id
    stats: Annotated[list[StatEntry], Meta(min_length=6)]
    types: Annotated[list[TypeEntry], Meta(min_length=1)]
    moves: Annotated[list[MoveEntry], Meta(max_length=2000)]
    base_experience: Count | None = None
    sprites: Sprites | None = None

    def __post_init__(self) -> None:
        # Nine tenths of a reply are other ways to learn a move, which need not be kept.
        for entry in self.moves:
            details = entry.version_group_details
            entry.version_group_details = [it for it in details if it.move_learn_method.name == "level-up"]
        self.moves = [entry for entry in self.moves if entry.version_group_details]


class Variety(Struct):
    is_default: bool
    pokemon: Reference


class SpeciesReply(Struct):
    name: Id
    varieties: Annotated[list[Variety], Meta(min_length=1, max_length=1000)]

    @property
    def usual_variety(self) -> Reference:
        return max(self.varieties, key=lambda variety: variety.is_default).pokemon


class VersionGroup(Struct):
    order: int | None


class Translation(Struct):
    language: Named
    name: str


class MoveReply(Struct):
    power: Count | None
    accuracy: Count | None
    type: Named | None
    damage_class: Named | None
    names: list[Translation] = []

    def __post_init__(self) -> None:
        self.names = [name for name in self.names if name.language.name == "en"]
