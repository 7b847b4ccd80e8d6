"""A way to every screen of the game. A new screen needs a stop here, or tests/views/test_every_screen.py fails."""

import importlib
import math
import pkgutil
from dataclasses import replace

from game import folders
from game.levels import install_pack
from game.rules import parse_replay
from game.rules.progress import Win
from game.storage.settings import Settings
from tests.support.packs import write_zip
from tests.support.playing import CORRIDOR, drawn_map, play_drawing, settle, small_story, walk_out
from tests.support.world_maps import mapped_story

_STORY = {
    "chapters": [{"title": "Down Below", "text": "It is dark, and a long way up.", "first_level": "one.tmx"}],
    "ending": {"title": "Dawn", "text": "It is light."},
    "secret_ending": {"title": "Noon", "text": "It is very light."},
}
# As much as the HUD, the game-over screen and the victory screen can be asked to show at once.
_CROWDED = """
    ###########
    #^.@*kxo$E#
    ###########
    #g#s#c.r+.#
    ###########
"""
_LEGEND = {
    "x": ("sign", {"text": "Walk with {move}."}),
    "o": "egg",
    "g": ("monster", {"mind": "guard"}),
    "s": "soldier",
    "c": ("scatter", {"crates": 0}),
}


def screen_classes():
    """Screen and every class that the game derives from it."""
    import game.views
    from game.views.screen import Screen

    for module in pkgutil.walk_packages(game.views.__path__, "game.views."):
        importlib.import_module(module.name)
    found = [Screen]
    for kind in found:
        found += [child for child in kind.__subclasses__() if child.__module__.startswith("game.")]
    return set(found)


class Tour:
    """Each stop starts at the main menu, with the default settings, and works whatever was done before it."""

    def __init__(self, driver, folder, monkeypatch):
        from game.views.menu import MainMenu

        self.driver, self.app = driver, driver.app
        self.story = small_story(folder / "story", **_STORY)
        chapters = [{"title": title, "first_level": f"{title.lower()}.tmx"} for title in ("One", "Three")]
        self._mapped = mapped_story(folder / "mapped", id="mapped", chapters=chapters)
        self._crowded = folder / "crowded.tmx"
        drawn = drawn_map(_CROWDED, _LEGEND, title="All at once", lives=1, par=9, bombs=True, fire=True, cloak=True)
        self._crowded.write_text(drawn, encoding="utf-8")
        gift = {"index.json": '{"id": "gift", "levels": ["a.tmx"]}', "a.tmx": drawn_map(CORRIDOR)}
        install_pack(write_zip(folder / "gift.zip", gift))
        monkeypatch.setattr(folders, "STORY", self.story.source)
        monkeypatch.setattr("game.views.watch.screen._CHECK_DELAY", math.inf)
        monkeypatch.chdir(folder)
        self.app.show(MainMenu(self.app))

    def go(self, name):
        self.app.home()
        if self.app.settings != Settings():
            self.app.change_settings(**{field: getattr(Settings(), field) for field in Settings.__struct_fields__})
        for step in STOPS[name]:
            if callable(step):
                step(self)
            elif step.isupper():
                self.driver.press(step)
            else:
                self.driver.click(step)

    def settle(self):
        settle(self.driver)

    def world_map(self):
        from game.views.story.screen import StoryScreen

        self.app.profile.record_win(self._mapped.outline, Win("one.tmx", "", 60, "", secret=True))
        self.app.profile.choose("levels.page")
        self.app.push(StoryScreen(self.app, self._mapped))

    def players(self):
        from game.views.players.roster import PlayersScreen

        self.app.push(PlayersScreen(self.app))

    def unsaved_wins(self):
        self.app.push(self.app.links.unsaved_wins(self.app, 2))

    def keyboard(self):
        self.app.open_keyboard(self.driver.focus)

    def crowded_level(self):
        from game.views.opening import open_file

        open_file(self.app, self._crowded)
        self.driver.hold("RIGHT")
        self.driver.until(lambda: self.driver.screen.world.hero.keys)
        self.driver.release("RIGHT")

    def first_level(self):
        from game.session.mission import Mission
        from game.views.play.screen import start

        start(self.app, Mission.of_pack(self.story, "one.tmx"))

    def chapter(self):
        from game.views.story_cards import ChapterCard

        self.app.push(ChapterCard(self.app, self.story.chapters[0], 1))

    def interlude(self, thing):
        """Walks up to it."""
        play_drawing(self.driver, self._crowded.parent, "@.X...E", {"X": thing})
        walk_out(self.driver)
        self.driver.tick(30)

    def walk_left(self):
        walk_out(self.driver, "LEFT")

    def walk_right(self):
        walk_out(self.driver)

    def win_all(self):
        for level in self.story.levels:
            self.app.profile.record_win(self.story.outline, Win(level.id, "", 60, ""))

    def find_egg(self):
        """A new one, since each hatches once."""
        name = f"nest {len(self.app.profile.progress.eggs)}"
        self.app.profile.record_win(self.story.outline, Win(name, "", 60, "", eggs=(("nibbin", 10),)))

    def hatch_all(self):
        from game.storage.den import Den

        den = Den(self.app.profile)
        for egg in den.waiting_eggs:
            den.hatch(egg)

    def wait_for_egg(self):
        self.driver.until(lambda: self.driver.screen.is_overlay)

    def wait_for_times(self):
        self.driver.wait_for(lambda: self.driver.shows("Watch"))

    def replay(self):
        from game.session.mission import Mission
        from game.views.play.replay_screen import ReplayScreen

        outdated = replace(parse_replay("30\n18 right"), fingerprint="old")
        self.app.push(ReplayScreen(self.app, Mission.of_pack(self.story, "one.tmx"), outdated))

    def watched_level(self):
        from game.levels import load_level
        from game.session.mission import Mission
        from game.views.watch.screen import WatchScreen

        self.app.push(WatchScreen(self.app, Mission(load_level(self._crowded))))

    def watched_pack(self):
        from game.views.watch.levels import WatchedLevels

        self.app.push(WatchedLevels(self.app, self.story))

    def replay_without_level(self):
        from game.views.play.replay_screen import ResultScreen

        self.app.push(ResultScreen(self.app, parse_replay("18 right"), "Its level, one.tmx, is missing."))


# A step is a key in capitals, a text to click, or a method.
STOPS = {
    "unsaved wins": (Tour.unsaved_wins,),
    "main menu": (),
    "chapter card": (Tour.first_level, Tour.chapter),
    "secret exit": (Tour.first_level, Tour.walk_left),
    "story": ("Story", Tour.settle),
    "world map": (Tour.world_map, Tour.settle),
    "list by chapter": (Tour.world_map, Tour.settle, "M", Tour.settle),
    "packs": ("Story", "Packs"),
    "ending": (Tour.win_all, "Story", Tour.settle, "Ending"),
    "credits": ("Credits",),
    "blast trial": ("Blast Trial",),
    "wardrobe": ("Wardrobe",),
    "practice": ("Practice",),
    "play": (Tour.crowded_level,),
    "speech": (lambda tour: tour.interlude(("character", {"name": "The Butler", "text": "One.\n\nTwo."})),),
    "ceremony": (lambda tour: tour.interlude(("spell", {"grants": "cloak"})),),
    "pause": ("Story", "One", "ESCAPE"),
    "map": (Tour.crowded_level, "M"),
    "game over": (Tour.crowded_level, Tour.walk_left),
    "victory": (Tour.crowded_level, Tour.walk_right),
    "replay": (Tour.replay, Tour.settle),
    "replay without its level": (Tour.replay_without_level,),
    "watched level": (Tour.watched_level,),
    "watched pack": (Tour.watched_pack, Tour.settle),
    "load map": ("Load map", Tour.settle, "DOWN", Tour.settle),
    "keyboard": ("Load map", Tour.keyboard),
    "settings from the pause": (Tour.first_level, "ESCAPE", "Settings"),
    **{f"settings: {page}": ("Settings", page) for page in ("Sound", "Play", "Keys", "Pad")},
    "rebinding": ("Settings", "Keys", "Space"),
    "reset": ("Settings", "Reset"),
    "hatching": (Tour.find_egg, "The Den", Tour.wait_for_egg),
    "collection": (Tour.hatch_all, "The Den"),
    "moves": (Tour.hatch_all, "The Den", "Moves"),
    "battle": (Tour.hatch_all, "The Den", "Battle"),
    "import species": (Tour.hatch_all, "The Den", "Import species"),
    "leaderboards": (Tour.first_level, Tour.walk_right, "Main menu", "Leaderboards", Tour.wait_for_times),
    "level picker": (Tour.first_level, "ESCAPE", "Main menu", "Leaderboards", "One"),
    "players": (Tour.players,),
    "new player": (Tour.players, "New player"),
    "import a player": (Tour.players, "Import"),
    "account": (Tour.players, "Sign in"),
}
