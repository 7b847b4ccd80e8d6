"""What a player has achieved. Every value is immutable, and a change makes a new one that holds at least as much."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.replay import RULES_VERSION

MEDALS = ("par", "coins", "unhurt", "unseen")
# The ways in which a level can have been won. A run may be both rewound and assisted.
PLAIN, REWOUND, ASSISTED = "plain", "rewound", "assisted"
# The classes of exit. Each has its own times, ghosts and leaderboard.
EXIT, SECRET_EXIT = "exit", "secret_exit"
# Far above anything that play reaches, and still exact in a server's JavaScript.
LARGEST_NUMBER = 2**48


def course(fingerprint: str, way_out: str = EXIT, rules: int = RULES_VERSION) -> str:
    """Names what runs must share to be compared. For an ordinary exit under the first rules, it is the fingerprint."""
    return fingerprint + ("" if way_out == EXIT else f"/{way_out}") + ("" if rules == 1 else f"/rules-{rules}")


def _require_counts(*numbers: int) -> None:
    if not all(0 <= number <= LARGEST_NUMBER for number in numbers):
        raise ValueError("a number is out of range")


@dataclass(frozen=True, order=True)
class BestRun:
    """A ranked run. The field order is the ranking: the least is the best."""

    ticks: int
    rewound: bool
    replay: str

    def __post_init__(self) -> None:
        _require_counts(self.ticks)


@dataclass(frozen=True)
class LevelRecord:
    wins: frozenset[str] = frozenset()
    best_runs: Mapping[str, BestRun] = field(default_factory=dict)  # By `course`; seed 0 and no assist.
    best_score: int = 0
    ranked_score: int = 0  # The best without an assist.
    medals: frozenset[str] = frozenset()
    exits: frozenset[str] = frozenset()  # The classes of exit that have been won.

    def __post_init__(self) -> None:
        _require_counts(self.best_score, self.ranked_score)

    @property
    def completed(self) -> bool:
        return bool(self.wins)

    def best_run(self, fingerprint: str, way_out: str = EXIT) -> BestRun | None:
        """Under today's rules."""
        return self.best_runs.get(course(fingerprint, way_out))

    @property
    def marks(self) -> frozenset[str]:
        """REWOUND and ASSISTED, until the level has been won with neither."""
        return frozenset() if PLAIN in self.wins else self.wins


@dataclass(frozen=True)
class Claim:
    """A secret exit taken in `level`, when `held` secrets were already found. `bonus` is None if none was left."""

    held: int
    level: str
    bonus: str | None


@dataclass(frozen=True)
class PackProgress:
    levels: Mapping[str, LevelRecord] = field(default_factory=dict)
    claims: frozenset[Claim] = frozenset()
    opened: frozenset[str] = frozenset()  # The normal levels that have been open.
    renamed: frozenset[tuple[str, str]] = frozenset()  # Pairs of ids, old and new, of one level.


@dataclass(frozen=True, order=True)
class Egg:
    """An egg carried out of a level. The Den hatches it into a creature of this species and level."""

    pack_id: str
    level_id: str
    species: str
    level: int

    def __post_init__(self) -> None:
        _require_counts(self.level)


@dataclass(frozen=True)
class Creature:
    experience: int
    shiny: bool = False

    def __post_init__(self) -> None:
        _require_counts(self.experience)


@dataclass(frozen=True, order=True)
class Choice:
    """A pick that a later pick replaces. The counter says which is later, so no clock is asked."""

    counter: int
    device: str
    values: tuple[str, ...]

    def __post_init__(self) -> None:
        _require_counts(self.counter)


@dataclass(frozen=True)
class Progress:
    packs: Mapping[str, PackProgress] = field(default_factory=dict)
    eggs: frozenset[Egg] = frozenset()
    creatures: Mapping[str, Creature] = field(default_factory=dict)  # By species.
    species: Mapping[str, str] = field(default_factory=dict)  # Imported species, as text that only the Den reads.
    choices: Mapping[str, Choice] = field(default_factory=dict)

    def pack(self, pack_id: str) -> PackProgress:
        return self.packs.get(pack_id) or PackProgress()

    def level(self, pack_id: str, level_id: str) -> LevelRecord:
        return self.pack(pack_id).levels.get(level_id) or LevelRecord()

    def chosen(self, key: str) -> tuple[str, ...]:
        """The values last chosen under `key`, or none."""
        return self.choices[key].values if key in self.choices else ()
