"""The ways out."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Property, Props
from game.rules.geometry import Cell
from game.rules.hero import MASTER_KEY
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Barrier, Opens, Trait, WayOut

OPENS = Property(
    "opens",
    "choice",
    "auto",
    "`auto` needs a gold key if the level has one; `key` always needs one; `cleared` waits until no monster is left.",
    choices=("auto", "key", "always", "cleared"),
)


class Exit(Kind):
    name = "exit"
    summary = "Wins the level. A wall while closed."
    properties = (OPENS,)
    rank = 60
    is_secret = False

    def traits(self, props: Props) -> Iterable[Trait]:
        return WayOut(Opens(props["opens"]), self.is_secret), Barrier(Cell.BARRED)

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        if thing.props["opens"] == Opens.KEY and MASTER_KEY not in layout.keys:
            yield "needs a gold key, and there is none. Place one, or change its opens."


class SecretExit(Exit):
    name = "secret_exit"
    summary = "Wins the level and unlocks the pack's next bonus level. A wall while closed."
    rank = 70
    is_secret = True
