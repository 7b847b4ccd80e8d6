"""One try at a mission: its run, the ghost beside it, and the win that it may become."""

from __future__ import annotations

import secrets

from game.rules import Buttons, Event, Replay, Run, World, each_tick, format_replay
from game.rules.buttons import IDLE
from game.rules.progress import EXIT, Progress, Win
from game.rules.replay import RULES_VERSION
from game.rules.result import eggs_of, exit_class, medals_of
from game.rules.run import Playback
from game.rules.traits import WayOut
from game.rules.world import Assists
from game.session.ghosts import own_best
from game.session.mission import Mission
from game.storage.settings import Settings

_SEEDS = 999_999  # Short enough to read out and type in.
_SLIP_TICKS = 120  # How long a retry can be undone, from the first thing that the player does after it.


def assists_of(settings: Settings) -> Assists:
    return Assists(settings.no_time_limit, settings.endless_lives, slowed=settings.game_speed < 100)


class Attempt:
    def __init__(self, mission: Mission, progress: Progress, assists: Assists, way_out: str = EXIT) -> None:
        """`way_out` is the class of exit whose best run is the ghost."""
        level = mission.loaded.level
        self.mission = mission
        self.is_saved = mission.is_saved
        seed = mission.rival.seed if mission.rival else mission.seed
        self.seed = seed if seed is not None else 1 + secrets.randbelow(_SEEDS) if level.is_random else 0
        self.run = Run(level, self.seed, assists)
        rival = mission.rival or own_best(progress, mission, way_out)
        self._ghost = (
            Playback(level, rival) if rival and (rival.seed, rival.rules) == (self.seed, RULES_VERSION) else None
        )
        self._way_out = way_out
        self.given_up: Attempt | None = None  # The attempt before a retry, for as long as that may have been a slip.
        self._ticks_played = 0

    @property
    def world(self) -> World:
        return self.run.world

    @property
    def ghost(self) -> World | None:
        return self._ghost.world if self._ghost and not self._ghost.finished else None

    def again(self, progress: Progress, assists: Assists) -> Attempt:
        """A retry. After a win, its ghost is the best run to the exit just taken."""
        fresh = Attempt(
            self.mission, progress, assists, exit_class(self.world.exit) if self.world.exit else self._way_out
        )
        if self.world.outcome != "won":
            fresh.given_up = self.given_up or (self if self.world.tick else None)
        return fresh

    def step(self, buttons: Buttons) -> list[Event]:
        if self._ticks_played or buttons != IDLE:
            self._ticks_played += 1
        if self._ticks_played > _SLIP_TICKS:
            self.given_up = None
        if self._ghost:
            self._ghost.step()
        return self.run.step(buttons)

    def rewind(self, ticks: int) -> None:
        self.run.rewind(ticks)
        if self._ghost and self._ghost.world.tick > self.world.tick:
            self._ghost.seek(self.world.tick)

    def add_assists(self, wanted: Assists) -> bool:
        """Plays the run again under them, so that its replay stays true. An assist lasts to the attempt's end."""
        assists = Assists(*(had or new for had, new in zip(self.world.assists, wanted, strict=True)))
        if assists == self.world.assists:
            return False
        old, self.run = self.run, Run(self.world.level, self.seed, assists)
        for buttons in each_tick(old.replay().inputs):
            self.run.step(buttons)
        self.run.rewound = old.rewound
        return True

    def replay(self) -> Replay:
        mission = self.mission
        return self.run.replay(mission.level_id, mission.outline.id, str(mission.source.absolute()))

    def win(self) -> Win:
        world = self.world
        return Win(
            level_id=self.mission.level_id,
            fingerprint=world.level.fingerprint,
            ticks=world.tick,
            replay=format_replay(self.replay()),
            seed=self.seed,
            score=world.score,
            secret=world.exit is not None and world.exit[WayOut].secret,
            medals=medals_of(world),
            rewound=self.run.rewound,
            assisted=any(world.assists),
            eggs=tuple(eggs_of(world)),
        )
