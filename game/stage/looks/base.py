"""What a look can say. Each default here is what a class or a mind with no look of its own gets."""

import random
from collections.abc import Callable
from enum import Enum, auto
from functools import cache, lru_cache
from typing import ClassVar, NamedTuple

from game.levels.picture import WHITE, Rgba
from game.rules.actor import Actor, Stance
from game.rules.board import Board, Piece
from game.rules.darts import DART
from game.rules.events import EventKind
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.minds.attacks import SLAM, SNUFF
from game.rules.world import World
from game.stage import art
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import Light, Painter
from game.stage.drawing.particles import Burst

THING_LOOKS: dict[str, "ThingLook"] = {}
MIND_LOOKS: dict[str, "MindLook"] = {}
SHUT: Rgba = (150, 140, 170, 255)  # Dims a designer's tile while its thing is closed or used.
FARTHEST_LIGHT = 5  # In cells. The stage looks no farther outside the view for things that shine into it.
MASTER_HEALTH = 10  # A monster that starts with this much is drawn as the keep's master.
_SWING_TICKS = 20
_BLOWS = (EventKind.CLASH, DART, SLAM, SNUFF)
_STANCES = {Stance.ATTACKING: "wind_up", Stance.PAWING: "wind_up", Stance.DASHING: "dash", Stance.DAZED: "dazed"}


class Depth(Enum):
    GROUND = auto()  # The floor itself: under shadows, and under what lies on it.
    FLOOR = auto()  # Under everything that stands.
    STANDING = auto()  # Behind whoever is in its cell.
    SOLID = auto()  # It fills its cell.
    PUSHED = auto()  # Wherever `World.boulders` has it now.
    ACTOR = auto()  # It becomes a monster or a soldier, who takes its tile along.
    UNSEEN = auto()


class Overlay(NamedTuple):
    sprite: str
    right: float = 0  # In art pixels, from the centre of the cell.
    down: float = 0


class State(NamedTuple):
    """The game's sprite for a state, and how a designer's single tile is altered to show the same."""

    sprite: str
    name: str = ""  # What a designer calls the state, such as `open`.
    color: Rgba = WHITE
    shakes: bool = False
    mirrored: bool = False
    badge: str = ""
    dormant: bool = False  # Dim and still, whoever's art it is.
    nearest: str = ""  # The state whose tile serves, altered, where a designer has drawn none for this one.
    facing: str = ""  # Where that is not the piece's own.
    turned: bool = False  # By half a turn.
    marks: tuple[Overlay, ...] = ()  # Part of the game's sprite.
    gauges: tuple[Overlay, ...] = ()  # Shown over a designer's tile too.


class ThingLook:
    """A subclass that sets `name` is that class's look. One instance serves every level."""

    name: ClassVar[str]
    depth = Depth.STANDING
    changes = True  # False promises that `state` gives one answer for a piece all through a level.
    in_step = False  # All of them animate as one, as the cells of a belt must.
    cold: State | None = None  # With `cold_torches` it shows this, and gives no light, until the hero comes near.
    has_shadow = False
    leaves: Burst | None = None  # Its sprite flies off like this when an event takes it away.
    leaves_pit = False  # Once gone.
    hides_in_walls = False  # Inside a solid wall it is not drawn.
    hangs_on_walls = False  # It shows inside a false wall, and its light passes an `above` layer.
    is_secret = False  # Thumbnails leave it out.
    is_landmark = False  # The explored map shows it.
    map_bit = 0  # The explored map has the class's sprite in each cell with this `Cell` bit.

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            THING_LOOKS[cls.name] = cls()

    @property
    def may_shine(self) -> bool:
        return type(self).light is not ThingLook.light

    def depth_of(self, piece: Piece) -> Depth:
        """For a class whose pieces differ."""
        return self.depth

    def can_change(self, piece: Piece) -> bool:
        return self.changes or self.cold is not None

    def state(self, world: World, piece: Piece) -> State:
        return State(sprite_for(piece.name, piece))

    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        return None

    def map_icon(self, world: World, piece: Piece) -> str:
        return self.state(world, piece).sprite

    def adorn(self, painter: Painter, world: World, piece: Piece, effects: Effects, *, own_tile: bool) -> None:
        """Paints whatever goes with its sprite, or with the designer's tile."""


class MindLook:
    """A subclass that sets `mind` is the look of the monsters, and soldiers, who have that mind."""

    mind: ClassVar[str]
    watches = False  # Its cone of sight is drawn, and its health always is.

    def __init_subclass__(cls) -> None:
        if "mind" in vars(cls):
            MIND_LOOKS[cls.mind] = cls()

    def figure(self, actor: Actor) -> str:
        """Its sprites are named FIGURE_POSE_FACING."""
        breed = actor.breed
        if breed.is_soldier or breed.health >= MASTER_HEALTH:
            return "soldier" if breed.is_soldier else "master"
        figure = "flier" if breed.flies else breed.mind
        return figure if f"{figure}_walk_down" in art.entries() else "wander"

    def pose(self, world: World, actor: Actor, effects: Effects) -> tuple[str, float]:
        """And how many seconds into it. A figure that lacks the pose stands idle."""
        if actor.stance:
            return _STANCES[actor.stance], world.tick / TICKS_PER_SECOND
        if (swung := min(effects.since(kind, actor.id) for kind in _BLOWS)) < _SWING_TICKS:
            return "attack", swung / TICKS_PER_SECOND
        is_walking = actor.left > 0 and world.outcome == "playing"
        return "walk" if is_walking else "idle", effects.seconds + actor.id * 0.37

    def adorn(self, painter: Painter, world: World, actor: Actor, effects: Effects) -> None:
        """Paints whatever goes with its figure."""


def sprite_for(stem: str, piece: Piece) -> str:
    """The first that is drawn of STEM_FACING, STEM_COLOR and STEM, or else the plain marker."""
    return _first_drawn(stem, piece.props.get("facing"), piece.props.get("color"))


@cache
def _first_drawn(stem: str, *suffixes: object) -> str:
    names = (*(f"{stem}_{suffix}" for suffix in suffixes if suffix), stem)
    return next((name for name in names if name in art.entries()), "plain")


def sides_where(cell: int, board: Board, holds: Callable[[int], object]) -> int:
    """A bit for each neighbour that it is true of: right, down, left and up. It picks a sprite that joins its like."""
    return sum(1 << bit for bit, step in enumerate(board.steps) if holds(cell + step))


@lru_cache(4096)
def head_start(cell: int) -> float:
    """Seconds by which a cell's animation is ahead, so that a row of torches does not move as one."""
    return random.Random(cell).uniform(0, 4)
