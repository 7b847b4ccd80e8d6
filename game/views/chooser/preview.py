"""The panel that shows what a file holds before it is opened."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image

from game.errors import MazewickError
from game.frame_jobs import Chore, Steps
from game.levels import LoadedLevel, Pack, open_path
from game.levels.loading import is_maze
from game.rules.traits import Hurts, Releases
from game.session.browsing import Item
from game.stage.pictures.thumbnails import thumbnail_of_steps
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.previews import PICTURE_SIZE, draw_picture
from game.views.widgets import Widget

LARGEST_PREVIEWED = 2 * 2**20  # bytes; reading more would hold up the list
_MOST_COUNTED = 3
_REST_SECONDS = 0.15  # A focus that is only passing by reads nothing.


@dataclass(frozen=True)
class Glance:
    icon: str
    title: str
    text: str
    color: theme.Color = theme.MUTED
    picture: Image.Image | None = None


_WELCOME = Glance(
    "icon_map", "Maps and packs", "Tiled maps, mazes and packs open here. You can also drop one on the window."
)


def _counted(count: int, name: str) -> str:
    return f"{count:,} {name}{'s' * (count != 1)}"


class Previewer:
    def __init__(self) -> None:
        self.glance = _WELCOME
        self.chore = Chore()
        self.path: Path | None = None
        self._rest = 0.0

    def look_at(self, path: Path | None) -> None:
        if path != self.path:
            self.path, self._rest = path, _REST_SECONDS
            self.glance = Glance("icon_file", path.name, "") if path else _WELCOME
            self.chore.cancel()
            if path:
                self.chore.begin(self._read(path))

    def update(self, seconds: float) -> None:
        self._rest -= seconds
        if self._rest <= 0:
            self.chore.advance(seconds)

    def _read(self, path: Path) -> Steps[None]:
        item = Item(path, os.path.isdir(path))
        try:
            if item.is_folder and not item.is_pack:
                self.glance = Glance("icon_folder", item.name, "A folder.")
            elif not item.is_folder and (size := os.path.getsize(path)) > LARGEST_PREVIEWED:
                self.glance = Glance("icon_file", item.name, f"{size / 2**20:,.0f} MB: too large for a preview.")
            else:
                opened = open_path(path)
                yield from self._read_pack(opened) if isinstance(opened, Pack) else self._read_level(opened)
        except OSError:
            self.glance = Glance("icon_file", item.name, "There is no such file.")
        except MazewickError as error:
            text = str(error).removeprefix(f"{path}: ").replace(f"{path.parent}{os.sep}", "")
            self.glance = Glance("icon_warning", item.name, text[:1].upper() + text[1:], theme.BAD)

    def _read_level(self, loaded: LoadedLevel) -> Steps[None]:
        level = loaded.level
        kind = "Maze" if is_maze(loaded.path) else "Tiled map"
        abilities = [name for name in ("bombs", "fire", "cloak") if getattr(level.settings, name)]
        lines = [f"{kind}, {level.width} x {level.height}", *([f"With {', '.join(abilities)}"] if abilities else [])]
        counts = Counter(thing.kind for thing in level.things if thing.has(Releases) or thing.has(Hurts))
        lines += [_counted(count, name.replace("_", " ")) for name, count in sorted(counts.most_common(_MOST_COUNTED))]
        self.glance = Glance("icon_file", level.settings.title or loaded.path.stem, "\n".join(lines))
        yield
        picture = yield from thumbnail_of_steps(loaded, PICTURE_SIZE)
        self.glance = replace(self.glance, picture=picture)

    def _read_pack(self, pack: Pack) -> Steps[None]:
        count = f"A pack of {_counted(len(pack.levels), 'level')}"
        self.glance = Glance("icon_map", pack.title, f"{count}\nBy {pack.author}" if pack.author else count)
        yield
        picture = yield from draw_picture(pack, pack.levels[0].id)
        self.glance = replace(self.glance, picture=picture)


class PreviewPanel(Widget):
    def __init__(self, box: Box, previewer: Previewer) -> None:
        super().__init__(box)
        self._previewer, self._glance = previewer, previewer.glance

    def on_update(self, dt: float) -> None:
        if self._glance is not self._previewer.glance:
            self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        self._glance = glance = self._previewer.glance
        canvas.patch("panel")
        box = canvas.box.inset(7)
        if path := self._previewer.path:
            foot, box = box.cut_bottom(theme.LINE, 2)
            canvas.text(lettering.shorten_start(str(path.parent), foot.width), foot, theme.FAINT, "center")
        title = min(2 * theme.LINE, lettering.height_of(glance.title, box.width))
        text = lettering.height_of(glance.text, box.width)
        tallest = box.width * PICTURE_SIZE[1] // PICTURE_SIZE[0]
        frame, box = box.cut_top(max(theme.ROW, min(tallest, box.height - title - text - 2 * theme.GAP)), theme.GAP)
        canvas.fill(theme.INK, frame)
        if glance.picture:
            canvas.photo(glance.picture, frame, cover=True)
        else:
            canvas.icon(glance.icon, frame, zoom=2 if frame.height >= 40 else 1)
        heading, box = box.cut_top(title, theme.GAP)
        canvas.text(glance.title, heading, theme.GOLD, "center", wrap=True)
        canvas.text(glance.text, box.cut_top(text)[0], glance.color, "center", wrap=True)
