"""What a review finds. Cells are (x, y) from the top left; `Level.name_of` gives the designer's numbers."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.rules.replay import Replay

Spot = tuple[int, int]


class Medal(NamedTuple):
    verdict: Literal["possible", "impossible", "undecided"]
    reason: str
    proof: Replay | None = None
    spot: Spot | None = None  # of what makes it impossible


class Unneeded(NamedTuple):
    kind: str  # a class, or a power that the map grants, which is placed at the start
    spot: Spot
    name: str
    proof: Replay
    hits: int  # that the proof takes
    serves: str = ""  # what else a known win uses it for


class Note(NamedTuple):
    text: str
    spot: Spot | None = None


@dataclass
class Players:
    runs: int = 0
    won: int = 0
    unhurt: int = 0  # of those who won
    stuck: int = 0  # the plan stopped fitting, and the model cannot make another
    median_ticks: int | None = None
    par: int | None = None  # suggested, in seconds
    hits: list[tuple[Spot, int]] = field(default_factory=list)  # the most first


@dataclass
class Review:
    win: Replay | None = None  # the one that the players follow
    medals: dict[str, Medal] = field(default_factory=dict)
    unneeded: list[Unneeded] = field(default_factory=list)
    slack: int | None = None
    tightest: Spot | None = None
    players: Players = field(default_factory=Players)
    notes: list[Note] = field(default_factory=list)

    @property
    def ticks(self) -> int | None:
        return self.win.result.ticks if self.win and self.win.result else None

    @property
    def usual_ticks(self) -> int | None:
        return self.players.median_ticks or self.ticks
