"""A world with its history: recording, rewinding and seeking. All of it stands on `World.copy`."""

from game.rules.buttons import Buttons
from game.rules.events import Event
from game.rules.inputs import each_tick, stretches
from game.rules.level import Level
from game.rules.replay import Replay
from game.rules.result import result_of
from game.rules.step import step
from game.rules.world import NO_ASSISTS, Assists, World

_BEAT = 32  # ticks between copies near the present
_NEAR = 32 * _BEAT
_MOST_DISTANT_COPIES = 128


class _Timeline:
    """Inputs, and enough copies of the world to reach any tick quickly. Copies thin out with distance."""

    def __init__(self, start: World, inputs: list[Buttons]) -> None:
        self.inputs = inputs
        self.first = start.tick
        self._copies = {self.first: start.copy()}

    def remember(self, world: World) -> None:
        if world.tick % _BEAT:
            return
        self._copies[world.tick] = world.copy()
        spacing = _BEAT << (len(self.inputs) // (_BEAT * _MOST_DISTANT_COPIES)).bit_length()
        self._copies = {
            tick: copy
            for tick, copy in self._copies.items()
            if tick % spacing == 0 or tick == self.first or abs(tick - world.tick) <= (_BEAT if tick % _BEAT else _NEAR)
        }

    def world_at(self, tick: int) -> World:
        world = self._copies[max(known for known in self._copies if known <= tick)].copy()
        while world.tick < tick and world.outcome == "playing":
            step(world, self.inputs[world.tick])
            self.remember(world)
            if tick - world.tick < _BEAT:  # Going backwards, these are wanted next.
                self._copies[world.tick] = world.copy()
        return world

    def moments(self) -> list[World]:
        return [self._copies[tick].copy() for tick in sorted(self._copies) if tick % _BEAT == 0 or tick == self.first]

    def cut(self, tick: int) -> None:
        del self.inputs[tick:]
        self._copies = {known: copy for known, copy in self._copies.items() if known <= tick}


class Run:
    """An attempt at a level. `world` is a new object after each rewind."""

    def __init__(self, level: Level, seed: int = 0, assists: Assists = NO_ASSISTS) -> None:
        self.world = World(level, seed, assists)
        self.rewound = False
        self._timeline = _Timeline(self.world, [])
        self._known_buttons: dict[Buttons, Buttons] = {}

    def step(self, buttons: Buttons) -> list[Event]:
        if self.world.outcome != "playing":
            return []
        # One object for each combination, so that a tick costs one pointer.
        self._timeline.inputs.append(self._known_buttons.setdefault(buttons, buttons))
        events = step(self.world, buttons)
        self._timeline.remember(self.world)
        return events

    def rewind(self, ticks: int = 1) -> None:
        tick = max(self._timeline.first, self.world.tick - ticks)
        if tick != self.world.tick:
            self.world = self._timeline.world_at(tick)
            self._timeline.cut(tick)
            self.rewound = True

    def moments(self) -> list[World]:
        """Copies of some worlds that it can be rewound to, earliest first. The earliest of all is among them."""
        return self._timeline.moments()

    def go_on_from(self, world: World) -> None:
        """Takes a changed copy of the present world, for live editing. Rewinding stops there."""
        self.world, self._timeline = world, _Timeline(world, self._timeline.inputs)

    def replay(self, level: str = "", pack: str = "", file: str = "") -> Replay:
        world = self.world
        return Replay(
            inputs=stretches(self._timeline.inputs),
            level=level,
            pack=pack,
            file=file,
            fingerprint=world.level.fingerprint,
            seed=world.board.seed,
            assists=world.assists,
            rewound=self.rewound,
            result=result_of(world),
        )


class Playback:
    """Plays a replay, for the viewer and for ghosts. `world` is a new object after each seek."""

    def __init__(self, level: Level, replay: Replay) -> None:
        self.world = World(level, replay.seed, replay.assists)
        self._timeline = _Timeline(self.world, list(each_tick(replay.inputs)))
        self.length = len(self._timeline.inputs)

    @property
    def finished(self) -> bool:
        return self.world.tick >= self.length or self.world.outcome != "playing"

    def step(self) -> list[Event]:
        if self.finished:
            return []
        events = step(self.world, self._timeline.inputs[self.world.tick])
        self._timeline.remember(self.world)
        return events

    def seek(self, tick: int) -> None:
        self.world = self._timeline.world_at(min(max(tick, 0), self.length))
