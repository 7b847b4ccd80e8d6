"""The Den's screens, each of which leads to the others."""

from game.storage.den import Den
from game.views.app import App
from game.views.den.base import DenScreen
from game.views.den.battle import BattleScreen
from game.views.den.collection import CollectionScreen
from game.views.den.moves import MovesScreen

_SCREENS = {screen.tab: screen for screen in (CollectionScreen, MovesScreen, BattleScreen)}


def open_den(app: App) -> DenScreen:
    return CollectionScreen(app, Den(app.profile), _SCREENS)
