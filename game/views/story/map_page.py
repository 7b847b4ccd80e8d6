"""The world map, under a bar and a card for the chosen place."""

from collections.abc import Callable
from functools import partial

from arcade.gui import (
    UIEvent,
    UIMouseDragEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIMouseScrollEvent,
    UIOnClickEvent,
)

from game.levels.world_map import Place, WorldMap
from game.stage.system import audio
from game.storage.bindings import Action
from game.views import lettering, theme
from game.views.box import Box
from game.views.input.controls import COMMANDS, DIRECTIONS, Command
from game.views.medals import MEDAL_BADGES
from game.views.story.listing import Listed
from game.views.story.page import PackScreen, Page
from game.views.story.place_card import OPENING, PlaceCard
from game.views.widgets import Button, Control, Label, MouseButton, Panel, Prompt, PromptBar
from game.views.world.view import WorldView

_BAR = theme.ROW + 4
_CARD_WIDTH, _CARD_HEIGHT = 480, 44
_SCROLL = 40  # UI pixels a notch.
_SLIP = 4  # UI pixels that a click may move and still be one.
_PAUSE_AT_THE_DOOR = 0.35


class Ground(Control):
    """The open part of the map. It has the focus while the hero is being led about."""

    is_backing = True

    def __init__(self, box: Box, page: "MapPage") -> None:
        super().__init__(box)
        self._page, self._dragged = page, 0.0

    def on_command(self, command: Command) -> bool:
        return self._page.on_command(command)

    def on_click(self, event: UIOnClickEvent) -> None:
        if self._dragged <= _SLIP * self.app.scale:
            self._page.click(event.x, event.y)

    def on_event(self, event: UIEvent) -> bool | None:
        if isinstance(event, UIMousePressEvent):
            self._dragged = 0
        elif isinstance(event, UIMouseDragEvent) and self.pressed:
            self._dragged += abs(event.dx) + abs(event.dy)
            self._page.roam(-event.dx, event.dy)
        elif isinstance(event, UIMouseScrollEvent):
            self._page.roam(0, -event.scroll_y * _SCROLL * self.app.scale)
        elif isinstance(event, UIMouseMovementEvent):
            self._page.hover(self._page.view.place_at(*event.pos) if self.rect.point_in_rect(event.pos) else None)
        return super().on_event(event)


class MapPage(Page):
    def __init__(self, screen: PackScreen, world: WorldMap) -> None:
        super().__init__(screen)
        self.view = WorldView(self.app, self.listing.pack, world, self.badges_of)
        self._hovered: Place | None = None
        self._then: Callable[[], object] | None = None  # Done when the hero has come to rest.
        self._rested = 0.0
        self._described: object = None

    @property
    def level(self) -> Listed:
        return self._level_at(self._hovered or self.view.chosen)

    def _level_at(self, place: Place) -> Listed:
        return self.listing.levels[self.view.journey.places[place].id]

    def open_at(
        self, level_id: str | None, played: str | None = None, then: Callable[[], object] | None = None
    ) -> None:
        if then is None and played == self.listing.pack.levels[-1].id:
            level_id = played  # The last win is worth staying to look at.
        self.view.arrive(self.listing.progress, played, level_id, walks=then is not None)
        self._hovered, self._then, self._rested = None, then, 0.0

    def badges_of(self, level_id: str) -> list[str]:
        level = self.listing.levels[level_id]
        if not level.entry.completed:
            return []
        won, medals = level.record.medals, level.medals
        badges = [f"world_{medal if medal in won else 'no_medal'}" for medal in MEDAL_BADGES if medal in medals]
        star = ["world_star"] if level.entry.secret_found else ["world_secret"] if level.hides_secret else []
        return (badges or ["world_won"]) + star

    def build(self, area: Box) -> None:
        screen = self.screen
        bar, rest = area.cut_top(_BAR)
        prompts, rest = rest.cut_bottom(theme.ROW - 2)
        card, rest = rest.cut_bottom(_CARD_HEIGHT)
        covered = _BAR * self.app.scale, (area.bottom - card.y) * self.app.scale
        self.view.camera.fit(self.app.window.get_size(), self.app.scale, covered)
        screen.first_focus = screen.add(Ground(rest, self))
        self._add_bar(bar)
        self._card = screen.add(PlaceCard(card.inset(2, 0).centered(_CARD_WIDTH, card.height), self.listing.pack))
        screen.add(Panel(prompts, "panel_dark"))
        screen.prompts = screen.add(PromptBar(prompts.inset(2, 0), ()))
        self._buttons = {}
        for number, (command, icon) in enumerate(((Command.WATCH, "icon_eye"), (Command.HINT, "mark_question"))):
            box = Box(self._card.box.right - 24 - 22 * number, card.y + 3, 20, 18)
            use = MouseButton(box, "", partial(self._use, command), icon=icon)
            self._buttons[command] = screen.add(use)
        self._described = None
        self._describe()

    def _use(self, command: Command) -> None:
        self.screen.use(command, self.level)

    def _add_bar(self, bar: Box) -> None:
        screen = self.screen
        screen.add(Panel(bar, "panel_dark"))
        back, bar = bar.inset(3).cut_left(30, theme.MARGIN)
        screen.add(MouseButton(back, "", screen.on_back, icon="icon_arrow_left"))
        unplaced = sum(not entry.completed for entry in self.view.journey.unplaced())
        for text, action in screen.ways():
            is_calling = bool(unplaced) and text == "List"
            text = f"List: {unplaced} more" if is_calling else text
            slot, bar = bar.cut_right(lettering.width_of(text) + 16, 2)
            screen.add(Button(slot, text, action, gold=is_calling))
        tally, title = self.listing.tally(), self.listing.pack.title
        slot, bar = bar.cut_right(min(bar.width, lettering.width_of(tally) + theme.GAP), theme.GAP)
        screen.add(Label(slot, tally, theme.MUTED))
        if bar.width >= min(120, lettering.width_of(title)):
            screen.add(Label(bar, title, theme.GOLD))

    def _describe(self) -> None:
        reveal, level = self.view.reveal, self.level
        news = reveal.secret and (self._level_at(reveal.secret) if reveal.beat.places else None,)
        shown = self._level_at(self.view.walker.place) if reveal.is_playing else level
        state = shown, shown.preview, shown.thumbnail is None, news, reveal.is_playing, self._then is None
        if state == self._described:
            return
        self._described = state
        caption = OPENING if news else self.listing.pack.title
        if caption != self.screen.caption:
            self.screen.caption = caption
            self.screen.announce()
        if news:
            self._card.announce(news[0])
        else:
            self._card.show(shown)
        prompts: list[Prompt]
        if reveal.is_playing or self._then:
            prompts = [(Command.CONFIRM, "Skip"), *([(Command.BACK, "Stay on the map")] if self._then else [])]
        else:
            prompts = [] if level.entry.locked else [(Command.CONFIRM, "Play")]
            prompts += [*level.extras, (Action.MAP, "List"), (Command.BACK, "Back")]
        self.screen.prompts.show(prompts)
        for command, button in self._buttons.items():
            button.visible = any(meaning is command for meaning, _ in prompts)

    @property
    def is_busy(self) -> bool:
        return not self.view.is_at_rest or self._then is not None

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self._describe()
        self._rested = self._rested + seconds if self.view.is_at_rest else 0
        if self._rested >= _PAUSE_AT_THE_DOOR:
            self._go_on()

    def draw(self) -> None:
        self.view.draw()

    def on_interrupt(self) -> None:
        """No level starts while the player is away."""
        self._then = None

    def _go_on(self) -> None:
        then, self._then = self._then, None
        if then:
            then()

    def wanted(self) -> tuple[list[Listed], list[Listed]]:
        near = self.view.camera.view.grown(32, 32)
        won = [
            self._level_at(p)
            for p, entry in self.view.journey.places.items()
            if entry.completed and near.holds(*p.spot)
        ]
        first = [self._level_at(place) for place in (self.view.reveal.secret, self.view.walker.place) if place]
        first = [level for level in (self.level, *first) if not level.entry.locked]
        return first + won, first

    def on_press(self, name: str) -> bool:
        """Any key ends the show. A secret's ceremony, or a level that is about to start, uses the key up."""
        command, reveal = COMMANDS.get(name), self.view.reveal
        if name.startswith("MOUSE_") or not (reveal.is_playing or self._then):
            return False
        if command is None and self.app.controls.action_of(name) is None:  # Such as Alt, on the way to another window.
            return True
        is_used = self._then is not None or reveal.has_secrets or command in (Command.CONFIRM, Command.BACK)
        reveal.skip()
        if command is Command.CONFIRM:
            self._go_on()
        self._then = None
        return is_used

    def on_command(self, command: Command) -> bool:
        view = self.view
        if command is Command.CONFIRM:
            self._enter(self._hovered or view.chosen)
        elif command in DIRECTIONS:
            self._choose(view.journey.toward(view.chosen, DIRECTIONS[command]))
        elif command in (Command.PREVIOUS, Command.NEXT):
            places = view.journey.in_order()
            number = places.index(view.chosen) + (1 if command is Command.NEXT else -1)
            self._choose(places[number] if 0 <= number < len(places) else None)
        else:
            return False
        return True

    def _choose(self, place: Place | None) -> None:
        self._hovered = None
        if place:
            audio.play("locked" if self.view.journey.places[place].locked else "ui_move")
            self.view.choose(place)

    def _enter(self, place: Place) -> None:
        level = self._level_at(place)
        audio.play("ui_deny" if level.entry.locked else "ui_confirm")
        if not level.entry.locked:
            self.view.choose(place)
            self.screen.play(level)

    def click(self, x: float, y: float) -> None:
        """One click walks to a place, and a second plays it."""
        place = self.view.place_at(x, y)
        if self.view.reveal.is_playing or self._then:
            self.view.reveal.skip()
            self._go_on()
        elif place is self.view.chosen:
            self._enter(self.view.chosen)
        elif place:
            self._choose(place)
            self.view.is_roaming = True  # The place must stay under the pointer for the second click.

    def hover(self, place: Place | None) -> None:
        self._hovered = None if self.view.reveal.is_playing else place

    def roam(self, dx: float, dy: float) -> None:
        if not self.view.reveal.is_playing:
            self.view.is_roaming, self._hovered = True, None
            self.view.camera.drag(dx, dy)
