"""An outing: meet a wild foe, fight it, and work out what a win brings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from game.rules.battle.arithmetic import TOP_EXPERIENCE, TOP_LEVEL, experience_earned
from game.rules.battle.creature import MOST_MOVES, Creature
from game.rules.battle.events import Captured, Earned, Event, Learned, LevelledUp, Side
from game.rules.battle.fight import fight
from game.rules.battle.species import Species
from game.rules.rng import Rng

SHINY_ODDS = 128


@dataclass(frozen=True)
class Encounter:
    ours: Creature  # As it was before the battle.
    foe: Creature
    won: bool
    events: tuple[Event, ...]
    gains: tuple[Creature, ...]  # To merge into the collection, in which the stronger of a species stays.


def foe_level(level: int, rng: Rng) -> int:
    """Within two levels; nearer for the very young, to whom one level is a great deal."""
    spread = min(2, level // 5)
    return min(TOP_LEVEL, rng.between(level - spread, level + spread))


def wild_foe(wild: Iterable[Species], level: int, rng: Rng) -> Creature:
    """Any species that can fight at that level, with up to four of its moves at random."""
    able = sorted((species for species in wild if species.first_level <= level), key=lambda species: species.id)
    species = rng.choice(able)
    known = [move.id for move in species.moves_at(level)]
    chosen = tuple(rng.sample(known, min(MOST_MOVES, len(known))))
    return replace(Creature.at_level(species, level, shiny=rng.below(SHINY_ODDS) == 0), chosen=chosen)


def encounter(ours: Creature, collection: Mapping[str, Creature], wild: Iterable[Species], seed: int) -> Encounter:
    rng = Rng(seed)
    foe = wild_foe(wild, foe_level(ours.level, rng), rng)
    result = fight(ours, foe, rng)
    if result.winner is Side.FOE:
        return Encounter(ours, foe, False, result.events, ())
    earned = experience_earned(
        base_experience=foe.species.base_experience, foe_level=foe.level, winner_level=ours.level
    )
    grown = replace(ours, experience=min(TOP_EXPERIENCE, ours.experience + earned))
    held = grown if foe.species.id == ours.species.id else collection.get(foe.species.id)
    captured = Captured(
        is_new=held is None,
        is_kept=held is None or foe.experience > held.experience,
        adds_shine=foe.shiny and not (held and held.shiny),
    )
    return Encounter(ours, foe, True, (*result.events, captured, *_growth(ours, grown)), (grown, foe))


def _growth(before: Creature, after: Creature) -> Iterator[Event]:
    if after.experience > before.experience:
        yield Earned(after.experience - before.experience)
    for level in range(before.level + 1, after.level + 1):
        yield LevelledUp(level)
        yield from (Learned(lesson.move) for lesson in before.species.lessons if lesson.level == level)
