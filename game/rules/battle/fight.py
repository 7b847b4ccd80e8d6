"""A battle, fought to its end at once."""

from dataclasses import dataclass

from game.rules.battle.arithmetic import HIGHEST_ROLL, LOWEST_ROLL, damage
from game.rules.battle.creature import Creature
from game.rules.battle.elements import Element, effectiveness_of
from game.rules.battle.events import Attacked, Event, Fainted, Hit, Missed, Side, Stalled
from game.rules.battle.species import Move
from game.rules.rng import Rng

CRITICAL_ODDS = 24
PATIENT_ROUNDS = 20
# A scuffle ignores types and stats and takes a share of full health, which is why every battle ends.
SCUFFLE = Move("scuffle", "Scuffle", Element.NORMAL, "physical", 1, None)
SCUFFLE_SHARE = 4


class _Fighter:
    def __init__(self, side: Side, creature: Creature) -> None:
        self.side = side
        self.level = creature.level
        self.types = creature.species.types
        self.stats = creature.stats
        self.moves = creature.moves
        self.health = self.stats.health

    def can_hurt(self, other: "_Fighter") -> bool:
        return any(effectiveness_of(move.type, other.types) for move in self.moves)


@dataclass(frozen=True)
class Fight:
    events: tuple[Event, ...]
    winner: Side


def fight(ours: Creature, foe: Creature, rng: Rng) -> Fight:
    one, two = _Fighter(Side.OURS, ours), _Fighter(Side.FOE, foe)
    # Where neither can hurt the other, one round is enough to show it.
    patience = PATIENT_ROUNDS if one.can_hurt(two) or two.can_hurt(one) else 1
    events: list[Event] = []
    rounds = 0
    while True:
        if rounds == patience:
            events.append(Stalled())
        first, second = _turn_order(one, two, rng)
        for attacker, target in ((first, second), (second, first)):
            events += _attack(attacker, target, rng) if rounds < patience else _scuffle(attacker, target)
            if target.health == 0:
                return Fight((*events, Fainted(target.side)), attacker.side)
        rounds += 1


def _turn_order(one: _Fighter, two: _Fighter, rng: Rng) -> tuple[_Fighter, _Fighter]:
    lead = one.stats.speed - two.stats.speed
    return (one, two) if lead > 0 or (lead == 0 and rng.below(2)) else (two, one)


def _attack(attacker: _Fighter, target: _Fighter, rng: Rng) -> tuple[Event, Event]:
    move = rng.choice(attacker.moves)
    attacked = Attacked(attacker.side, move)
    if move.accuracy is not None and rng.below(100) >= move.accuracy:
        return attacked, Missed(target.side)
    physical = move.category == "physical"
    effectiveness = effectiveness_of(move.type, target.types)
    critical = rng.below(CRITICAL_ODDS) == 0 and effectiveness > 0
    amount = damage(
        level=attacker.level,
        power=move.power,
        attack=attacker.stats.attack if physical else attacker.stats.special_attack,
        defense=target.stats.defense if physical else target.stats.special_defense,
        stab=move.type in attacker.types,
        effectiveness=effectiveness,
        critical=critical,
        roll=rng.between(LOWEST_ROLL, HIGHEST_ROLL),
    )
    return attacked, _hurt(target, amount, effectiveness, critical)


def _scuffle(attacker: _Fighter, target: _Fighter) -> tuple[Event, Event]:
    amount = -(-target.stats.health // SCUFFLE_SHARE)
    return Attacked(attacker.side, SCUFFLE), _hurt(target, amount, 1.0, False)


def _hurt(target: _Fighter, amount: int, effectiveness: float, critical: bool) -> Hit:
    target.health = max(0, target.health - amount)
    return Hit(target.side, amount, target.health, effectiveness, critical)
