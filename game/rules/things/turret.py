"""Walls that fire darts."""

from collections.abc import Iterable

from game.rules.declaration import FACINGS, Kind, Property, Props
from game.rules.geometry import STEP_OF, Cell
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Barrier, Shoots, Trait
from game.rules.wiring import WIRING, listener


class Turret(Kind):
    name = "turret"
    summary = "A wall that fires a dart each period, while its switch is on. A dart hits the first one in its way."
    properties = (
        Property("facing", "choice", "down", "The way that it fires.", choices=FACINGS),
        Property("period", "seconds", 2, "Seconds from one dart to the next.", lowest=0.1),
        Property("phase", "seconds", 0, "How far into its period it starts.", lowest=-1_000_000),
        *WIRING,
    )
    may_be_in_a_wall = True

    def traits(self, props: Props) -> Iterable[Trait]:
        return Barrier(Cell.WALL), Shoots(STEP_OF[props["facing"]], props["period"], props["phase"]), listener(props)

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        dx, dy = STEP_OF[thing.props["facing"]]
        ahead = (thing.x + dx, thing.y + dy)
        if not layout.level.contains(*ahead) or layout.level.terrain_at(*ahead) & Cell.WALL:
            yield f"fires {thing.props['facing']}, straight into a wall. Change its facing."
