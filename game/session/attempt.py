"""One try at a mission: its run, the ghost beside it, and the win that it may become."""

import contextlib
import secrets

from game.errors import MazewickError
from game.rules import Buttons, Event, Replay, Run, World, each_tick, format_replay, parse_replay
from game.rules.progress import Progress, Win
from game.rules.result import eggs_of, medals_of
from game.rules.run import Playback
from game.rules.world import Assists
from game.session.mission import Mission
from game.storage.settings import Settings

_SEEDS = 999_999  # Short enough to read out and type in.


def assists_of(settings: Settings) -> Assists:
    return Assists(settings.no_time_limit, settings.endless_lives, slowed=settings.game_speed < 100)


def best_replay(progress: Progress, pack_id: str, level_id: str, fingerprint: str) -> Replay | None:
    if best := progress.level(pack_id, level_id).best_runs.get(fingerprint):
        with contextlib.suppress(MazewickError):  # A replay from a newer game, by way of sync.
            return parse_replay(best.replay)
    return None


class Attempt:
    def __init__(self, mission: Mission, progress: Progress, assists: Assists) -> None:
        level = mission.loaded.level
        self.mission = mission
        self.is_saved = mission.is_saved
        self.seed = (
            mission.seed if mission.seed is not None else 1 + secrets.randbelow(_SEEDS) if level.is_random else 0
        )
        self.run = Run(level, self.seed, assists)
        rival = mission.rival or best_replay(progress, mission.outline.id, mission.level_id, level.fingerprint)
        self._ghost = Playback(level, rival) if rival and rival.seed == self.seed else None

    @property
    def world(self) -> World:
        return self.run.world

    @property
    def ghost(self) -> World | None:
        return self._ghost.world if self._ghost and not self._ghost.finished else None

    def step(self, buttons: Buttons) -> list[Event]:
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
        source = mission.pack.source if mission.pack else mission.loaded.path
        return self.run.replay(mission.level_id, mission.outline.id, str(source.absolute()))

    def win(self) -> Win:
        world = self.world
        return Win(
            level_id=self.mission.level_id,
            fingerprint=world.level.fingerprint,
            ticks=world.tick,
            replay=format_replay(self.replay()),
            seed=self.seed,
            score=world.score,
            secret=world.exit is not None and world.exit.name == "secret_exit",
            medals=medals_of(world),
            rewound=self.run.rewound,
            assisted=any(world.assists),
            eggs=tuple(eggs_of(world)),
        )
