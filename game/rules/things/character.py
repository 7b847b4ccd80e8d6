"""People who speak."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.declaration import Kind, Property, Props
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Says, Trait
from game.rules.wiring import WIRING, listener


class Character(Kind):
    name = "character"
    summary = "Speaks when the hero first comes near, or when its switch goes on. It changes nothing in the rules."
    properties = (
        Property("name", "text", "", "Shown over what it says.", cosmetic=True),
        Property("text", "text", "", "Blank lines divide the pages. Controls are named as on a sign.", cosmetic=True),
        Property("portrait", "text", "", "An image file, or the name of one of the game's people.", cosmetic=True),
        *(replace(declared, cosmetic=True) for declared in WIRING),
    )
    cosmetic = True
    may_be_in_a_wall = True

    def traits(self, props: Props) -> Iterable[Trait]:
        return Says(props["text"], is_spoken=True, speaker=props["name"], portrait=props["portrait"]), listener(props)

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        if not thing.props["text"]:
            yield "has nothing to say. Give it a text."
