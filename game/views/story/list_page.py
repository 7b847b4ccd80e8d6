"""The level list, a chapter at a time."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.stage.system import audio
from game.storage.bindings import Action
from game.views import theme
from game.views.box import Box
from game.views.input.controls import COMMANDS, Command
from game.views.story.facts import FactStrip, facts_of
from game.views.story.level_card import CornerButton, LevelCard
from game.views.story.listing import Listed
from game.views.story.page import PackScreen, Page
from game.views.widgets import Button, Label, PagedGrid, Prompt, Widget

_CARD_WIDTH, _CARD_HEIGHT = 140, 110
_NARROWEST_CARD, _LOWEST_CARD, _TALLEST_CARD = 122, 76, 124
_PAGER = 20
_STRIP = 20
_CORNER = 20


class ListPage(Page):
    def __init__(self, screen: PackScreen) -> None:
        super().__init__(screen)
        self.has_map = False
        self._at: str | None = None

    @property
    def level(self) -> Listed | None:
        focus = self.screen.ui.focus
        return focus.level if isinstance(focus, LevelCard) else None

    def open_at(
        self, level_id: str | None, played: str | None = None, then: Callable[[], object] | None = None
    ) -> None:
        self._at = level_id

    def build(self, area: Box) -> None:
        screen, levels = self.screen, self.listing.levels
        self._chapters = [list(run) for _, run in groupby(levels.values(), lambda level: level.chapter)]
        at = levels.get(self._at or "") or self._chapters[0][0]
        self._shown = shown = next(chapter for chapter in self._chapters if at in chapter)
        body = screen.frame(area, self.listing.pack.title, (), note=self.listing.tally())
        is_in_chapters = len(self._chapters) > 1
        columns = max(3, body.width // (_NARROWEST_CARD if is_in_chapters else _CARD_WIDTH))
        body = body.centered(body.width - (body.width + 2) % columns, body.height)  # As wide as the cards are.
        strip, body = body.cut_bottom(_STRIP, 2)
        for text, action in screen.ways():
            slot, strip = strip.cut_right(56, 2)
            screen.add(Button(slot, text, action))
        self._about = screen.add(FactStrip(strip))
        if is_in_chapters:
            heading, body = body.cut_top(_PAGER - 2, 2)
            self._add_heading(heading)
        rows = -(-len(shown) // columns)
        if not is_in_chapters or rows * (_LOWEST_CARD + 2) > body.height:
            room = body.height - _PAGER
            rows = min(rows, max(min(2, room // (_LOWEST_CARD - 12)), round(room / _CARD_HEIGHT)))
        height = min(_TALLEST_CARD, (body.height - _PAGER * (rows * columns < len(shown))) // rows - 2)
        first = shown.index(at)
        self._grid = PagedGrid(body, len(shown), self._card, row_height=height, columns=columns, start=first)
        screen.first_focus = screen.add(self._grid).control_of(first)

    def _add_heading(self, box: Box) -> None:
        chapter, number = self._shown[0].chapter, self._chapters.index(self._shown)
        for by, (slot, _), icon in ((-1, box.cut_left(28), "left"), (1, box.cut_right(28), "right")):
            is_there = 0 <= number + by < len(self._chapters)
            button = Button(slot, "", partial(self._turn, by), icon=f"icon_arrow_{icon}", enabled=is_there)
            self.screen.add(button.keyed(f"chapter {icon}"))
        won = sum(level.entry.completed for level in self._shown)
        title = f"{chapter.title if chapter else self.listing.pack.title}   {won}/{len(self._shown)}"
        self.screen.add(Label(box.inset(30, 0), title, theme.GOLD, "center"))

    def _turn(self, by: int, card: int = 0) -> bool:
        """To that card of the next or the last chapter. An arrow that has the focus keeps it."""
        number = self._chapters.index(self._shown) + by
        if not 0 <= number < len(self._chapters):
            return False
        focus, self._at = self.screen.ui.focus, self._chapters[number][card].entry.id
        key = focus.key if isinstance(focus, Button) else None
        self.screen.refresh(reset=True)
        if arrow := next((c for c in self.screen.ui.controls() if key and c.key == key and c.enabled), None):
            self.screen.ui.set_focus(arrow)
        return True

    def on_press(self, name: str) -> bool:
        """The page keys go on into the next chapter, and so does a step off the end of this one."""
        command, grid = COMMANDS.get(name), self._grid
        is_turned = (
            (command is Command.NEXT and grid.page == grid.pages - 1 and self._turn(1))
            or (command is Command.PREVIOUS and grid.page == 0 and self._turn(-1))
            or (command is Command.RIGHT and self.level is self._shown[-1] and self._turn(1))
            or (command is Command.LEFT and self.level is self._shown[0] and self._turn(-1, -1))
        )
        if is_turned:
            audio.play("ui_move")
        return is_turned

    def _card(self, index: int, box: Box) -> list[Widget]:
        level = self._shown[index]
        card = LevelCard(box, level, partial(self.screen.play, level))
        card.on_focus = partial(self._describe, level)
        widgets: list[Widget] = [card]
        row = box.inset(5).cut_bottom(theme.ICON + theme.LINE)[1].cut_bottom(_CORNER - 2)[0]
        for command, _ in level.extras:
            slot, row = row.cut_left(_CORNER, 1)
            icon = "icon_eye" if command is Command.WATCH else "mark_question"
            widgets.append(CornerButton(slot, icon, partial(self.screen.use, command, level)))
        return widgets

    def _describe(self, level: Listed) -> None:
        self._at = level.entry.id
        prompts: list[Prompt] = [] if level.entry.locked else [(Command.CONFIRM, "Play")]
        prompts += [*level.extras, *([(Action.MAP, "Map")] if self.has_map else [])]
        self.screen.prompts.show([*prompts, (Command.BACK, "Back")])
        self._about.show(facts_of(self.listing.pack, level))

    def _cards(self) -> list[LevelCard]:
        return [control for control in self.screen.ui.controls() if isinstance(control, LevelCard)]

    def wanted(self) -> tuple[list[Listed], list[Listed]]:
        """Open ones before locked ones, and of those the focused one first."""
        levels = [card.level for card in sorted(self._cards(), key=lambda c: (c.level.entry.locked, not c.focused))]
        return [level for level in levels if not level.entry.locked], levels

    def show(self, level: Listed) -> None:
        if level.extras and not level.thumbnail:
            self.screen.refresh()
        for card in self._cards():
            if card.level is level:
                card.trigger_render()
                if card.focused:
                    self._describe(level)
