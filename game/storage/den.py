"""One player's Den: the known species and the collection, read from a profile and saved through it."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.rules.battle import TOP_EXPERIENCE, Creature, Encounter, Species, encounter, experience_for
from game.rules.progress import Egg, Progress, with_choice, with_creature, with_species
from game.storage.profile import Profile
from game.storage.species import bestiary, species_id
from game.storage.species_imported import Imported, ImportedFolder, imported_from_text

STARTING_LEVEL = 25
# These join the collection once imported. Any other import is only met in the wild.
GUEST_STARTERS = ("ivysaur", "wartortle", "charmeleon", "pikachu")
_CHOSEN = "den.chosen"


@dataclass(frozen=True)
class Hatchling:
    creature: Creature
    is_kept: bool  # False where the collection already has one as strong.


class Den:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._on_this_computer = ImportedFolder(profile.home).read_all(profile.notify)

    @property
    def imported(self) -> dict[str, Imported]:
        """This computer's imports, and those that came inside the save from another."""
        found = dict(self._on_this_computer)
        for name, text in self.profile.progress.species.items():
            saved = imported_from_text(text)
            if saved and saved.species.id == name and (name not in found or (saved.sprite and not found[name].sprite)):
                found[name] = saved
        return {name: found[name] for name in sorted(found) if name not in bestiary().species}

    @property
    def species(self) -> dict[str, Species]:
        return {**bestiary().species, **{name: imported.species for name, imported in self.imported.items()}}

    @property
    def creatures(self) -> dict[str, Creature]:
        """The collection by species: starters first, then in the order of the species."""
        progress, species = self.profile.progress, self.species
        starters = [name for name in (*bestiary().starters, *GUEST_STARTERS) if name in species]
        collection = {}
        for name in dict.fromkeys([*starters, *(name for name in species if name in progress.creatures)]):
            saved = progress.creatures.get(name)
            youngest = STARTING_LEVEL if name in starters else _youngest(name)
            least = experience_for(max(youngest, species[name].first_level))
            experience = min(max(saved.experience if saved else 0, least), TOP_EXPERIENCE)
            moves = progress.chosen(_moves_key(name))
            collection[name] = Creature(species[name], experience, bool(saved and saved.shiny), moves)
        return collection

    @property
    def companion(self) -> Creature | None:
        """The creature that the player last chose, if any."""
        return next(map(self.creatures.get, self.profile.progress.chosen(_CHOSEN)), None)

    @property
    def fighter(self) -> Creature:
        return self.companion or self.creatures[bestiary().starters[0]]

    @property
    def waiting_eggs(self) -> list[Egg]:
        progress = self.profile.progress
        return sorted(egg for egg in progress.eggs if not progress.chosen(_hatched_key(egg)))

    def whereabouts(self, species: Species) -> str:
        held = self.creatures.get(species.id)
        return f"It is in the collection at level {held.level}." if held else "It can now be met in the wild."

    def choose(self, creature: Creature) -> None:
        self.profile.choose(_CHOSEN, creature.species.id)

    def choose_moves(self, creature: Creature, moves: Sequence[str]) -> None:
        self.profile.choose(_moves_key(creature.species.id), *moves)

    def take_in_imports(self) -> None:
        """Reads new imports, and puts the held ones in the save, so that they follow the player to other computers."""
        self._on_this_computer = ImportedFolder(self.profile.home).read_all(self.profile.notify)
        imported = self.imported
        held = [creature for name, creature in self.creatures.items() if name in imported]
        if self._with(self.profile.progress, held) != self.profile.progress:
            self.profile.update(lambda progress: self._with(progress, held))

    def hatch(self, egg: Egg) -> Hatchling:
        """An egg that names no known species holds a surprise, the same one on every computer."""
        shipped = bestiary()
        surprises = sorted(set(shipped.species) - set(shipped.starters))
        species = self.species.get(species_id(egg.species)) or shipped.species[surprises[_number(egg) % len(surprises)]]
        born, held = Creature.at_level(species, max(egg.level, _youngest(species.id))), self.creatures.get(species.id)
        key, device = _hatched_key(egg), self.profile.device
        self.profile.update(lambda progress: with_choice(self._with(progress, [born]), key, (species.id,), device))
        return Hatchling(born, held is None or born.experience > held.experience)

    def meet(self, seed: int) -> Encounter:
        """Works out one battle of the chosen creature. Nothing is won until it is collected."""
        self.profile.refresh()
        wild = (species for name, species in self.species.items() if name not in bestiary().from_eggs)
        return encounter(self.fighter, self.creatures, wild, seed)

    def collect(self, battle: Encounter) -> None:
        if battle.gains:
            self.profile.update(lambda progress: self._with(progress, battle.gains))

    def _with(self, progress: Progress, creatures: Iterable[Creature]) -> Progress:
        imported = self.imported
        for creature in creatures:
            name = creature.species.id
            progress = with_creature(progress, name, creature.experience, shiny=creature.shiny)
            if name in imported:
                progress = with_species(progress, name, imported[name].as_text())
        return progress


def _youngest(name: str) -> int:
    """No stronger one can be caught of a species that only hatches, so it starts as strong as the starters."""
    return STARTING_LEVEL if name in bestiary().from_eggs else 1


def _moves_key(name: str) -> str:
    return f"den.moves.{name}"


def _number(egg: Egg) -> int:
    return zlib.crc32(ascii((egg.pack_id, egg.level_id, egg.species, egg.level)).encode())


def _hatched_key(egg: Egg) -> str:
    return f"den.hatched.{_number(egg):08x}"
