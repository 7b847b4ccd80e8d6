"""One creature: a species with experience, colours and a choice of moves."""

from dataclasses import dataclass
from typing import Self

from game.rules.battle.arithmetic import TOP_LEVEL, experience_for, health_stat, level_at, other_stat
from game.rules.battle.species import Move, Species, Stats

MOST_MOVES = 4


@dataclass(frozen=True)
class Creature:
    species: Species
    experience: int
    shiny: bool = False
    chosen: tuple[str, ...] = ()  # Move ids. With none, it brings its strongest.

    @classmethod
    def at_level(cls, species: Species, level: int, *, shiny: bool = False) -> Self:
        """The level is moved into the range in which the species can fight."""
        return cls(species, experience_for(min(max(level, species.first_level), TOP_LEVEL)), shiny)

    @property
    def level(self) -> int:
        return max(level_at(self.experience), self.species.first_level)

    @property
    def experience_to_go(self) -> int:
        """What the next level still needs; 0 at the top."""
        return 0 if self.level == TOP_LEVEL else experience_for(self.level + 1) - self.experience

    @property
    def level_share(self) -> float:
        """How much of this level is done, from 0 to 1."""
        span = experience_for(self.level + 1) - experience_for(self.level)
        return max(0.0, 1 - self.experience_to_go / span)

    @property
    def stats(self) -> Stats:
        base, level = self.species.base, self.level
        others = (base.attack, base.defense, base.special_attack, base.special_defense, base.speed)
        return Stats(health_stat(base.health, level), *(other_stat(value, level) for value in others))

    @property
    def known_moves(self) -> tuple[Move, ...]:
        return self.species.moves_at(self.level)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The one to four that it fights with."""
        known = self.known_moves
        picked = [move for move in known if move.id in self.chosen]
        return tuple((picked or sorted(known, key=self._worth, reverse=True))[:MOST_MOVES])

    def _worth(self, move: Move) -> int:
        base = self.species.base
        strength = base.attack if move.category == "physical" else base.special_attack
        return move.power * (move.accuracy or 100) * strength * (3 if move.type in self.species.types else 2)
