"""Load map: a path to type, the usual places, a folder's files and a preview."""

import contextlib
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade.gui import UIEvent, UIMouseMovementEvent

from game.errors import MazewickError
from game.frame_jobs import Chore, Steps
from game.session import browsing
from game.session.browsing import Item, Listing
from game.session.typed_path import MAX_PATH_LENGTH, typed_path
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.chooser.preview import Previewer, PreviewPanel
from game.views.input.controls import SHORTCUT_INPUTS, Command
from game.views.opening import open_file
from game.views.screen import MENU_PROMPTS, Screen
from game.views.widgets import Button, Label, PagedGrid, Panel, TextField

_PROMPTS = (*MENU_PROMPTS, (Command.PARENT, "Folder above"))
_TYPING_PROMPTS = ((Command.CONFIRM, "Open"), (Command.DOWN, "List"), (Command.BACK, "Back"))
_ROW = 20
_ROOMY = 560
_TALLEST = 420


def _icon_of(item: Item) -> str:
    if item.is_pack:
        return "icon_play" if item.is_index else "icon_map"
    if item.is_folder:
        return "icon_folder" if item.path.name else "icon_drive"
    return "icon_file"


class FileRow(Button):
    """Pointing at it shows its preview, even while the path's field keeps the focus."""

    def on_event(self, event: UIEvent) -> bool | None:
        if isinstance(event, UIMouseMovementEvent) and self.rect.point_in_rect(event.pos) and self.on_focus:
            self.on_focus()
        return super().on_event(event)


class LoadMapScreen(Screen):
    caption = "Load map"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.previewer, self.reading = Previewer(), Chore()
        self._folders = browsing.usual_folders()
        self._typed = ""
        self._opens_at: Path | None = None
        self._starts_in_field = not app.controls.using_pad
        self.listing = browsing.recent_files(app.settings.recent_files)
        if self._folders and not self.listing.items:
            self.reading.begin(self._read(next(iter(self._folders.values()))))
            with app.guard():
                self.reading.advance()

    def build(self, area: Box) -> None:
        body = self.frame(area, "Load map", _PROMPTS)
        top, body = body.centered(body.width, _TALLEST).cut_top(theme.ROW, 2)
        is_roomy = body.width >= _ROOMY
        side, body = body.cut_left(100 if is_roomy else 76, 2)
        preview, body = body.cut_right(body.width * 2 // 5, 2)
        self._build_path(top)
        self._build_places(side, is_roomy)
        self._build_list(body)
        self.add(PreviewPanel(preview, self.previewer))
        if self._starts_in_field:
            self.first_focus = self._field

    def _build_path(self, box: Box) -> None:
        button, box = box.cut_right(60, 2)
        hint = "Type or paste a path"
        field = TextField(box, self._typed, self._type, on_submit=self._submit, placeholder=hint, limit=MAX_PATH_LENGTH)
        self._field = self.add(field)
        field.on_focus = lambda: self._type(self._typed)
        self.add(Button(button, "Open", self._submit, gold=True).keyed("open"))

    def _build_places(self, box: Box, with_icons: bool) -> None:
        recent = partial(browsing.recent_files, self.app.settings.recent_files)
        ways: list[tuple[str, str, str, Callable[[], object]]] = [
            ("Recent", "icon_clock", browsing.RECENT, lambda: self._show(recent())),
            *(
                (name, "icon_home" if name == "Home" else "icon_folder", str(folder), partial(self._enter, folder))
                for name, folder in self._folders.items()
            ),
            ("Drives", "icon_drive", browsing.DRIVES, lambda: self._show(browsing.drives())),
        ]
        for row, (name, icon, title, go) in zip(box.rows(len(ways), 1, theme.ROW), ways, strict=True):
            is_shown = title == self.listing.title
            button = Button(row, name, go, icon=icon if with_icons else None, align="left", gold=is_shown)
            self.add(button.keyed(("place", name)))

    def _build_list(self, box: Box) -> None:
        listing = self.listing
        self.add(Panel(box, "panel_dark"))
        head, box = box.inset(4).cut_top(_ROW, 2)
        up, head = head.cut_left(26, theme.GAP)
        self.add(Button(up, "", self._go_up, icon="icon_arrow_up", enabled=listing.folder is not None).keyed("up"))
        title = "Reading..." if self.reading.is_busy else lettering.shorten_start(listing.title, head.width)
        self._title = self.add(Label(head, title, theme.COOL))
        if listing.is_cut:
            note, box = box.cut_bottom(2 * theme.LINE, 2)
            self.add(Label(note, "Too many to list. Type the name of any that is missing.", theme.AMBER, wrap=True))
        if listing.items:
            first = next((index for index, item in enumerate(listing.items) if item.path == self._opens_at), 0)
            grid = PagedGrid(box, len(listing.items), self._row, row_height=_ROW, gap=1, start=first)
            self.first_focus = self.add(grid).control_of(first)
        elif not self.reading.is_busy:
            text = "No map, maze or pack is in this folder." if listing.folder else "What you open will be listed here."
            self.add(Label(box.inset(theme.GAP), text, theme.MUTED, "center", wrap=True))

    def _row(self, index: int, box: Box) -> Button:
        item = self.listing.items[index]
        action = partial(self._enter, item.path) if item.is_folder else partial(open_file, self.app, item.path)
        text = "Play this pack" if item.is_index else item.name
        row = FileRow(box, text, action, icon=_icon_of(item), align="left", gold=item.is_index)
        row.on_focus = partial(self.previewer.look_at, item.path)
        return row

    @property
    def is_busy(self) -> bool:
        return self.reading.is_busy or self.previewer.chore.is_busy

    def update(self, seconds: float) -> None:
        prompts = _TYPING_PROMPTS if self.ui.focus is self._field and not self.app.controls.using_pad else _PROMPTS
        if prompts != self.prompts.prompts:
            self.prompts.show(prompts)
        if not self.reading.is_busy:
            self.previewer.update(seconds)
            return
        listing, self._title.text = self.listing, "Reading..."
        try:
            self.reading.advance(seconds)
        finally:
            if not self.reading.is_busy:
                self.refresh(reset=self.listing is not listing)

    def on_press(self, name: str) -> None:
        is_typing = self.ui.focus is self._field
        if name in SHORTCUT_INPUTS[Command.PARENT] and not (is_typing and name == "BACKSPACE"):
            self._go_up()
        elif name == "DOWN" and is_typing and self.listing.items and not self.reading.is_busy:
            grid = next(widget for widget in self.ui.widgets() if isinstance(widget, PagedGrid))
            self.ui.set_focus(self.ui.controls(grid)[0])
        else:
            if self.app.controls.is_shortcut(name, "V"):  # Pasting works wherever the focus is.
                self.ui.set_focus(self._field)
            super().on_press(name)

    def close(self) -> None:
        self.reading.cancel()
        self.previewer.chore.cancel()

    def _path(self) -> Path:
        """A name that is not in the folder shown may still be in the one that the game was started in."""
        path = typed_path(self._typed, self.listing.folder)
        return next(filter(os.path.exists, (path, typed_path(self._typed))), path)

    def _type(self, text: str) -> None:
        self._typed = text
        with contextlib.suppress(MazewickError):  # It may be only half typed.
            self.previewer.look_at(self._path() if text.strip() else None)

    def _submit(self) -> None:
        if not self._typed.strip():
            raise MazewickError("Type a path, or choose a file from the list.")
        path = self._path()
        if os.path.isdir(path) and not Item(path, True).is_pack:
            self._typed = ""
            self._enter(path)
        else:
            open_file(self.app, path)

    def _go_up(self) -> None:
        folder = self.listing.folder
        if folder and folder.parent == folder:
            self._show(browsing.drives())
        elif folder:
            self._enter(folder.parent, opens_at=folder)

    def _enter(self, folder: Path, opens_at: Path | None = None) -> None:
        self._opens_at, self._starts_in_field = opens_at, False
        self.reading.begin(self._read(folder))
        self.update(0)

    def _read(self, folder: Path) -> Steps[None]:
        self.listing = yield from browsing.read_folder(folder)
        self._type(self._typed)

    def _show(self, listing: Listing) -> None:
        self.reading.cancel()
        self.previewer.look_at(None)
        self.listing, self._starts_in_field = listing, False
        self.refresh(reset=bool(listing.items))
