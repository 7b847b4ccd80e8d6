"""How often a species wins against wild foes of its own level."""

from game.rules.battle import Creature, Side, fight, wild_foe
from game.rules.rng import Rng
from game.storage.species import bestiary


def win_rate(name, level, battles, *, random_moves=False):
    """With the four moves that it brings by itself, or with four at random."""
    species, rng, wins = bestiary().species, Rng(level), 0
    ours = Creature.at_level(species[name], level)
    for _ in range(battles):
        if random_moves:
            ours = wild_foe([species[name]], level, rng)
        wins += fight(ours, wild_foe(species.values(), level, rng), rng).winner is Side.OURS
    return wins / battles
