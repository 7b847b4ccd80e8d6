"""Puts the game together: the app, and the screens that its menus lead to."""

import arcade

from game.storage.profile import Profile
from game.storage.settings import Settings
from game.views.app import App, Links, MenuEntry
from game.views.chooser.screen import LoadMapScreen
from game.views.credits import CreditsScreen
from game.views.den.tabs import open_den
from game.views.dialogs import Keyboard
from game.views.opening import open_dropped
from game.views.players.leaderboards import LeaderboardScreen
from game.views.practice import PracticeScreen
from game.views.quitting import UnsavedWins
from game.views.settings.screen import SettingsScreen
from game.views.story.screen import BlastTrialScreen, StoryScreen
from game.views.wardrobe.screen import WardrobeScreen

# In the main menu's order, between Continue and Quit.
ENTRIES = (
    MenuEntry("Story", "icon_map", StoryScreen),
    MenuEntry("Blast Trial", "icon_bomb", BlastTrialScreen),
    MenuEntry("Practice", "icon_monster", PracticeScreen),
    MenuEntry("The Den", "icon_egg", open_den),
    MenuEntry("Wardrobe", "icon_hat", WardrobeScreen),
    MenuEntry("Load map", "icon_folder", LoadMapScreen, in_pause_menu=True),
    MenuEntry("Leaderboards", "icon_trophy", LeaderboardScreen),
    MenuEntry("Settings", "icon_gear", SettingsScreen, in_pause_menu=True),
    MenuEntry("Credits", "icon_heart", CreditsScreen),
)


def new_app(window: arcade.Window, profile: Profile, settings: Settings | None = None) -> App:
    """With `settings`, the saved ones are not read."""
    return App(window, profile, Links(ENTRIES, Keyboard, open_dropped, UnsavedWins), settings)
