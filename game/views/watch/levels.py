"""The world map and level list of a pack that is being edited."""

import time

from game.errors import MazewickError
from game.levels import Dialect, Pack, load_pack
from game.levels.tiled.faults import MapError
from game.levels.world_map import WorldMap
from game.levels.world_map.lint import world_map_of
from game.session.mission import Mission
from game.session.watch.files import FileWatch
from game.session.watch.reloading import brief
from game.views.app import App
from game.views.story.listing import Listed
from game.views.story.screen import StoryScreen
from game.views.watch.screen import WatchScreen


class WatchedLevels(StoryScreen):
    """A save puts a new screen in its place, and each level is played as with `--level`."""

    def __init__(
        self,
        app: App,
        pack: Pack,
        seed: int | None = None,
        dialect: Dialect | None = None,
        read_at: float | None = None,
    ) -> None:
        super().__init__(app, pack, seed)
        self._dialect = dialect
        self._fault = ""
        self._files = FileWatch()
        self._files.follow([pack.index, pack.folder, *(level.path for level in pack.all_levels)], read_at)
        self._unread = list({level.path: level.id for level in pack.all_levels}.values())

    def read_map(self) -> WorldMap | None:
        began = time.time()
        try:
            world = world_map_of(self.pack)
        except MazewickError as error:
            self._fail(error, began)
            return None
        if world:
            self._files.follow([*self._files.paths, *world.files], began)
            self._fault = next((f"World map: {problem.message}" for problem in world.problems), "")
        return world

    def _fail(self, error: MazewickError, began: float) -> None:
        self._fault = brief(error, self.pack.folder)
        self._files.follow([*self._files.paths, *(error.files if isinstance(error, MapError) else ())], began)

    def update(self, seconds: float) -> None:
        if self._files.poll():
            self._reload()
            return
        if self._fault:
            self.app.notices.keep(self._fault, "icon_warning")
        super().update(seconds)
        if self._unread and not self.is_busy:
            self._follow_art_of(self._unread.pop())

    def _follow_art_of(self, level_id: str) -> None:
        try:
            files = self.pack.load(level_id, self._dialect).files
        except MazewickError as error:
            files = error.files if isinstance(error, MapError) else ()
        self._files.follow([*self._files.paths, *files])

    def _reload(self) -> None:
        began = time.time()
        try:
            pack = load_pack(self.pack.source)
            if self.map:  # It stays in view until a save can be read.
                world_map_of(pack)
        except MazewickError as error:
            self._fail(error, began)
            return
        fresh = WatchedLevels(self.app, pack, self._seed, self._dialect, began)
        self.app.replace(fresh)
        if self.map and fresh.map and self.page is self.map and fresh.page is fresh.map:
            fresh.map.view.look_as(self.map.view)

    def play(self, level: Listed) -> None:
        mission = Mission(self.pack.load(level.entry.id, self._dialect), self.pack, level.entry.id, self._seed)
        self.app.push(WatchScreen(self.app, mission, self._dialect))
