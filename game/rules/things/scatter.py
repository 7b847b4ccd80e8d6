"""The scatter's declaration. `layout` fills it."""

from game.rules.declaration import Kind, Property
from game.rules.things.crate import HIDEABLE
from game.rules.things.exits import OPENS

SCATTERED_MINDS = ("wander", "chase", "cunning")


class Scatter(Kind):
    name = "scatter"
    summary = "A rectangle filled at random from the seed, which is then new for each attempt."
    properties = (
        Property("crates", "whole", 0, "How many crates. The cells within three steps of the start stay clear."),
        *(
            Property(mind, "whole", 0, f"How many `{mind}` monsters, at least four cells from the start.", highest=9999)
            for mind in SCATTERED_MINDS
        ),
        Property(
            "drops",
            "drops",
            "",
            "What its crates hide, in shares: `coin:14, none:4, heart:1`.",
            choices=("none", *(name for name in HIDEABLE if not name.endswith("exit"))),
        ),
        Property("hides_exit", "flag", False, "Hides an exit under one more crate, or the map's if `crates` is 0."),
        OPENS,
    )
