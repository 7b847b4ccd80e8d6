"""From PokeAPI's replies to a species."""

from collections.abc import Sequence

from game.errors import MazewickError, printable
from game.rules.battle import TOP_LEVEL, Element, Species
from game.storage.documents import DamagedError, shaped
from game.storage.pokeapi.replies import MoveReply, Pokemon, Reference

_STATS = {
    "health": "hp",
    "attack": "attack",
    "defense": "defense",
    "special_attack": "special-attack",
    "special_defense": "special-defense",
    "speed": "speed",
}
_ELEMENTS = {element.value for element in Element}


def version_groups(pokemon: Pokemon) -> list[Reference]:
    """Those in which it learns anything by level."""
    details = (detail for entry in pokemon.moves for detail in entry.version_group_details)
    return list({detail.version_group.name: detail.version_group for detail in details}.values())


def learned_in(pokemon: Pokemon, group: Reference) -> list[tuple[int, Reference]]:
    """Each move once, at its first level. Level 0, which means on evolving, counts as 1."""
    learned = [
        (max(1, detail.level_learned_at), entry.move)
        for entry in pokemon.moves
        for detail in entry.version_group_details
        if detail.version_group.name == group.name and detail.level_learned_at <= TOP_LEVEL
    ]
    first: dict[str, tuple[int, Reference]] = {}
    for level, move in sorted(learned, key=lambda pair: pair[0]):
        first.setdefault(move.name, (level, move))
    return list(first.values())


def to_species(pokemon: Pokemon, learned: Sequence[tuple[int, Reference, MoveReply]]) -> Species:
    lessons = [{"level": level, "move": move} for level, link, reply in learned if (move := _move(link, reply))]
    if not lessons:
        raise MazewickError("it learns no damaging move by level, so it cannot battle. Choose another species.")
    stats = {entry.stat.name: entry.base_stat for entry in pokemon.stats}
    fields = {
        "id": pokemon.name,
        "name": _title(pokemon.name),
        "types": [entry.type.name for entry in sorted(pokemon.types, key=lambda entry: entry.slot)],
        "base": {ours: stats.get(theirs) for ours, theirs in _STATS.items()},
        # Where it is null, a third of the stats is close to what other species give.
        "base_experience": pokemon.base_experience or max(1, sum(stats.values()) // 3),
        "lessons": lessons,
    }
    try:
        return shaped(fields, Species)
    except DamagedError as error:
        raise MazewickError(f"its data cannot be used: {error}. Choose another species.") from error


def _move(link: Reference, reply: MoveReply) -> dict[str, object] | None:
    """None for a move that the Den cannot play: one with no fixed power, or with a type outside the 18."""
    if not (reply.power and reply.type and reply.damage_class):
        return None
    if reply.type.name not in _ELEMENTS or reply.damage_class.name not in ("physical", "special"):
        return None
    english = " ".join(printable(reply.names[0].name).split())[:64] if reply.names else ""
    return {
        "id": link.name,
        "name": english or _title(link.name),
        "type": reply.type.name,
        "category": reply.damage_class.name,
        "power": reply.power,
        "accuracy": min(reply.accuracy, 100) if reply.accuracy else None,
    }


def _title(name: str) -> str:
    return name.replace("-", " ").title()
