"""The story, the Blast Trial or any other pack: its world map if it has one, and its level list."""

from functools import partial

from game import folders
from game.errors import MazewickError
from game.levels import Pack, load_pack
from game.levels.tiled.faults import shortened
from game.levels.world_map import WorldMap
from game.levels.world_map.lint import world_map_of
from game.rules.progress import EXIT
from game.session import campaign
from game.session.ghosts import own_best
from game.session.journey import Journey
from game.session.mission import Mission
from game.storage.bindings import Action
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import Confirm
from game.views.input.controls import COMMANDS, SHORTCUT_INPUTS, Command
from game.views.packs import PacksScreen
from game.views.play.playable import Guide
from game.views.play.replay_screen import ReplayScreen
from game.views.play.screen import start
from game.views.previews import Preview
from game.views.story.list_page import ListPage
from game.views.story.listing import Listed, Listing
from game.views.story.map_page import MapPage
from game.views.story.page import PackScreen, Page, Way
from game.views.story_cards import EndingScreen

_PAGE_CHOICE, _LIST = "levels.page", ("list",)


class StoryScreen(PackScreen, Guide):
    music = "menu"

    def __init__(self, app: App, pack: Pack | None = None, seed: int | None = None) -> None:
        super().__init__(app)
        self._seed = seed
        self.pack = pack or load_pack(folders.STORY)
        self.caption = self.pack.title
        self.listing = Listing(self.pack, app.profile.progress, self._on_learn)
        self._list = ListPage(self)
        self.map: MapPage | None = None
        self.page: Page = self._list
        self._is_prepared = False  # The map is read when the screen is first needed.
        self._seen: tuple[object, object] = None, None
        self._bound_for: str | None = None

    def read_map(self) -> WorldMap | None:
        try:
            return world_map_of(self.pack)
        except MazewickError as error:
            self.app.warn(f"The world map is left out. {shortened(error, self.pack.folder)}")
            return None

    def _prepare(self) -> None:
        progress = self.app.profile.settle(self.pack.outline)
        self.listing.follow(progress)
        if not self._is_prepared:
            self._is_prepared = True
            if (world := self.read_map()) and Journey(world, self.pack, progress).places:
                self.map, self._list.has_map = MapPage(self, world), True
                self.page = self._list if progress.chosen(_PAGE_CHOICE) == _LIST else self.map

    def on_show_view(self) -> None:
        self._prepare()
        # The choice moves on after a first win, and otherwise to the level last played. After a hint, it stays.
        progress, entries = self.app.profile.progress, [level.entry for level in self.listing.levels.values()]
        last, bound_for = progress.chosen(campaign.LAST_PLAYED), self._bound_for
        played = last[-1] if last[:1] == (self.pack.id,) else None
        if (entries, last) != self._seen or bound_for:
            onward = campaign.level_to_continue(progress, self.pack) if entries != self._seen[0] else None
            self._seen, self._bound_for = (entries, last), None
            then = partial(self.play, self.listing.levels[bound_for]) if bound_for else None
            self.page.open_at(bound_for or onward or played, played, then)
            self.ui.clear()
        super().on_show_view()

    def lead_to(self, pack: Pack, level_id: str) -> bool:
        self._prepare()
        if pack.id != self.pack.id or self.page is not self.map or level_id not in self.listing.levels:
            return False
        self._bound_for = level_id
        self.app.back_to(self)
        return True

    def build(self, area: Box) -> None:
        self.page.build(area)

    def draw_backdrop(self) -> None:
        self.page.draw()

    def ways(self) -> list[Way]:
        app, ways = self.app, []
        if self.listing.secrets is not None and (endings := campaign.endings_earned(app.profile.progress, self.pack)):
            ways.append(Way("Ending", lambda: app.push(EndingScreen(app, self.pack, endings, app.back))))
        ways.append(Way("Packs", lambda: app.push(PacksScreen(app, self.pack, partial(StoryScreen, app)))))
        if self.map:
            ways.append(Way("List" if self.page is self.map else "Map", self.turn_page))
        return ways

    def turn_page(self) -> None:
        """From the map to the list or back, at the same level. The player's next pack opens on that page too."""
        level, self.caption = self.page.level, self.pack.title
        self.announce()
        self.page = self.map if self.map and self.page is self._list else self._list
        self.page.open_at(level.entry.id if level else campaign.level_to_continue(self.app.profile.progress, self.pack))
        self.refresh(reset=True)
        self.app.fade_in()
        self.app.profile.choose(_PAGE_CHOICE, *(_LIST if self.page is self._list else ()))

    @property
    def is_busy(self) -> bool:
        return self.page.is_busy or self.listing.is_busy(*self.page.wanted())

    def update(self, seconds: float) -> None:
        self.listing.advance(seconds, *self.page.wanted())
        self.page.update(seconds)

    def _on_learn(self, level: Listed | None) -> None:
        if level:
            self.page.show(level)
        else:
            self.refresh()

    def on_interrupt(self) -> None:
        self.page.on_interrupt()

    def close(self) -> None:
        self.listing.close()
        if self.map:
            self.map.view.close()

    def on_press(self, name: str) -> None:
        if self.page.on_press(name):
            return
        level = self.page.level
        if self.map and name not in COMMANDS and self.app.controls.action_of(name) is Action.MAP:
            self.turn_page()
        elif level and (extra := next((c for c, _ in level.extras if name in SHORTCUT_INPUTS[c]), None)):
            self.use(extra, level)
        else:
            super().on_press(name)

    def use(self, command: Command, level: Listed) -> None:
        if command is Command.HINT:
            self.app.push(Confirm(self.app, f"The secret of {level.title}", (level.preview or Preview()).hint))
            return
        mission = Mission.of_pack(self.pack, level.entry.id)
        if replay := own_best(self.app.profile.progress, mission, level.timed_exit or EXIT):
            self.app.push(ReplayScreen(self.app, mission, replay))
        else:
            self.app.warn("That replay cannot be read. It may be from a newer version of Mazewick.")

    def play(self, level: Listed) -> None:
        start(self.app, Mission.of_pack(self.pack, level.entry.id, self._seed), introduce=True)


class BlastTrialScreen(StoryScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, load_pack(folders.BLAST_TRIAL))
