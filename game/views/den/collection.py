"""The collection: every creature held, and the shadows of those still to catch."""

from functools import partial

from game.rules.battle import Creature
from game.views.box import Box
from game.views.den import pictures
from game.views.den.base import DenScreen, Tab
from game.views.den.cards import CARD_HEIGHT, CARD_WIDTH, CreatureCard, Details, side_column
from game.views.den.hatching import HatchDialog
from game.views.den.importing import ImportDialog
from game.views.input.controls import Command
from game.views.widgets import Button, PagedGrid

_GAP = 2
_PAGER = 18


class CollectionScreen(DenScreen):
    tab = Tab.COLLECTION
    caption = "The Den"

    def on_show_view(self) -> None:
        self.den.profile.refresh()
        self.den.take_in_imports()
        super().on_show_view()

    def update(self, seconds: float) -> None:
        if eggs := self.den.waiting_eggs:
            self.app.push(HatchDialog(self.app, self.den, eggs[0]))

    def build(self, area: Box) -> None:
        held, species, fighter, companion = self.den.creatures, self.den.species, self.den.fighter, self.den.companion
        prompts = (Command.CONFIRM, "Choose"), (Command.BACK, "Back")
        side, button, room = side_column(self.bar(area, prompts, f"{len(held)} of {len(species)} caught"))
        missing = (Creature.at_level(kind, 1) for name, kind in species.items() if name not in held)
        shown = [*held.values(), *missing]
        details = self.add(Details(side, self.den, fighter))

        def card(index: int, box: Box) -> CreatureCard:
            creature, is_held = shown[index], index < len(held)
            picture, choose = pictures.portrait(self.den, creature), partial(self._choose, creature)
            made = CreatureCard(box, creature, picture, choose, is_held, creature == companion)
            made.on_focus = partial(details.show, creature, is_held)
            return made.keyed(creature.species.id)

        start, columns = shown.index(fighter), (room.width + _GAP) // (CARD_WIDTH + _GAP)
        # Cards grow a little to use up what would be left over above the pager.
        above_pager = room.height - _PAGER
        height = min(CARD_HEIGHT * 5 // 4, above_pager // max(1, above_pager // (CARD_HEIGHT + _GAP)) - _GAP)
        grid = PagedGrid(room, len(shown), card, row_height=height, columns=columns, gap=_GAP, start=start)
        self.first_focus = self.add(grid).control_of(start)
        self.add(Button(button, "Import species", self._import, icon="icon_folder"))

    def _choose(self, creature: Creature) -> None:
        self.den.choose(creature)
        self.go_to(Tab.MOVES)

    def _import(self) -> None:
        self.app.push(ImportDialog(self.app))
