"""The ways out."""

from collections.abc import Iterable

from game.rules.board import Piece
from game.rules.declaration import Kind, Property, Props
from game.rules.geometry import Cell
from game.rules.hero import MASTER_KEY
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Barrier, Listener, Opens, Trait, WayOut
from game.rules.ways_out import refresh_exits
from game.rules.wiring import WIRING, listener
from game.rules.world import World

OPENS = Property(
    "opens",
    "choice",
    "auto",
    "`auto` needs a gold key if the level has one; `key` always needs one; `cleared` waits until no monster is "
    "left, and `coins` until no coin is; `switch` asks only for its wiring.",
    choices=("auto", "key", "always", "cleared", "switch", "coins"),
)


class Exit(Kind):
    name = "exit"
    summary = "Wins the level. A wall while closed. With a switch, it is closed while that is off."
    properties = (OPENS, *WIRING)
    rank = 60
    is_secret = False

    def traits(self, props: Props) -> Iterable[Trait]:
        return WayOut(Opens(props["opens"]), self.is_secret), Barrier(Cell.BARRED), listener(props)

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        if thing.props["opens"] == Opens.KEY and MASTER_KEY not in layout.keys:
            yield "needs a gold key, and there is none. Place one, or change its opens."
        elif thing.props["opens"] == Opens.SWITCH and not listener(thing.props).is_wired:
            yield "opens by a switch, and has none. Point its switch at one, or give both one color."
        elif thing.props["opens"] == Opens.COINS and not layout.has_coins:
            yield "waits for coins, and there are none. Place some, or change its opens."

    def on_start(self, world: World, piece: Piece) -> None:
        if piece[Listener].is_wired:
            refresh_exits(world)

    def on_switch(self, world: World, piece: Piece) -> None:
        refresh_exits(world)


class SecretExit(Exit):
    name = "secret_exit"
    summary = "Wins the level and unlocks the pack's next bonus level. A wall while closed."
    rank = 70
    is_secret = True
