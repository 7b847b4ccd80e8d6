"""The screens that the menus lead to. Each is imported when it is first opened, so that the game starts quickly."""

from pkgutil import resolve_name
from typing import NamedTuple

from game.views.app import App


class Entry(NamedTuple):
    text: str
    icon: str
    screen: str  # "module:Class", called with the app
    in_pause_menu: bool = False

    def open(self, app: App) -> None:
        app.push(resolve_name(self.screen)(app))


# In the main menu's order, between Continue and Quit.
ENTRIES = (
    Entry("Story", "icon_map", "game.views.story.screen:StoryScreen"),
    Entry("Blast Trial", "icon_bomb", "game.views.story.screen:BlastTrialScreen"),
    Entry("Practice", "icon_monster", "game.views.practice:PracticeScreen"),
    Entry("The Den", "icon_egg", "game.views.den.collection:CollectionScreen"),
    Entry("Load map", "icon_folder", "game.views.chooser.screen:LoadMapScreen", in_pause_menu=True),
    Entry("Leaderboards", "icon_trophy", "game.views.players.leaderboards:LeaderboardScreen"),
    Entry("Settings", "icon_gear", "game.views.settings.screen:SettingsScreen", in_pause_menu=True),
    Entry("Credits", "icon_heart", "game.views.credits:CreditsScreen"),
)
# Opened by the button that shows who is playing.
PLAYER_SCREEN = Entry("Players", "icon_player", "game.views.players.roster:PlayersScreen")
