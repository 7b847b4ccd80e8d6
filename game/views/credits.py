"""Who made the game, and what it is built on."""

from collections.abc import Callable

from game.levels import Pack
from game.stage import art
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import PADDING
from game.views.screen import Screen
from game.views.widgets import Button, Icon, Label, Panel

MAKERS = "The Mazewick developers"
LIBRARIES = (
    *("Arcade", "pyglet", "pytiled-parser", "Pillow", "NumPy", "zstandard", "javaproperties", "msgspec"),
    *("platformdirs", "filelock", "HTTPX", "keyring", "wakepy", "Typer", "Rich", "soundfile"),
)
_SECTIONS = (
    ("Code, levels, art, lettering and music", f"{MAKERS}, under the MIT licence"),
    ("Built with Python and", ", ".join(LIBRARIES)),
    (
        "With thanks to",
        "Tiled, the map editor; the Liberation fonts, for letters that ours lacks; "
        "and PokeAPI, for any species that you import",
    ),
)
_WIDTH = 360


class CreditsScreen(Screen):
    caption = "Credits"
    music = "menu"

    def __init__(self, app: App, pack: Pack | None = None, then: Callable[[], object] | None = None) -> None:
        """After an ending, it names the pack's author first, and goes on to `then`."""
        super().__init__(app)
        self._then = then
        is_guest = pack and pack.author and "mazewick" not in pack.author.lower()
        self._sections = ((pack.title, f"By {pack.author}"), *_SECTIONS) if pack and is_guest else _SECTIONS

    def draw_backdrop(self) -> None:
        self.app.backdrop.draw(dimmed=False)

    def build(self, area: Box) -> None:
        area = area.inset(theme.GAP)
        heights = [min(3 * theme.LINE, lettering.height_of(text, _WIDTH)) for _, text in self._sections]
        needed = sum(heights) + len(heights) * theme.LINE + theme.ROW + 2 * PADDING
        logo = art.entries()["logo"].height
        logo = logo if needed + logo <= area.height else 0
        gap = min(theme.LINE, max(0, area.height - needed - logo) // (len(heights) + 1))
        box = area.centered(_WIDTH + 2 * PADDING, needed + logo + gap * (len(heights) + bool(logo)))
        self.add(Panel(box))
        foot, rest = box.inset(PADDING).cut_bottom(theme.ROW)
        if logo:
            slot, rest = rest.cut_top(logo, gap)
            self.add(Icon(slot, "logo"))
        for (heading, text), height in zip(self._sections, heights, strict=True):
            slot, rest = rest.cut_top(theme.LINE)
            self.add(Label(slot, heading, theme.GOLD, "center"))
            slot, rest = rest.cut_top(height, gap)
            self.add(Label(slot, text, align="center", wrap=True))
        self.add(Button(foot.centered(130, theme.ROW), "Continue" if self._then else "Back", self.on_back))

    def on_back(self) -> None:
        (self._then or self.app.back)()
