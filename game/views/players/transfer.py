"""Exporting a player to one file, and importing one."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

from game.session.typed_path import MAX_PATH_LENGTH, typed_path
from game.storage.profiles import Profiles
from game.storage.transfer import export_profile, import_profile, importable_files, suggested_export
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.players.asking import Ask
from game.views.screen import Screen
from game.views.widgets import Button, Label, PagedGrid, Panel


def export_dialog(app: App) -> Ask:
    def export(text: str) -> None:
        app.notify(f"Exported to {export_profile(app.profile, typed_path(text))}")

    hint = "One file with all progress, best runs and the Den. It holds no password.\nName a file or a folder."
    path = str(suggested_export(app.profile.home))
    return Ask(app, f"Export {app.profile.name}", hint, "Export", export, path, limit=MAX_PATH_LENGTH)


class ImportScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = importable_files(app.profile.home)

    def build(self, area: Box) -> None:
        body = self.frame(area, "Import a player").centered(440, 200)
        self.add(Panel(body, "panel_dark"))
        note, body = body.inset(6).cut_top(2 * theme.LINE, theme.GAP)
        other, body = body.cut_bottom(theme.ROW, theme.GAP)
        text = "A player who is already here under the same name\ngains what the file holds, and loses nothing."
        self.add(Label(note, text, theme.MUTED, "center", wrap=True))
        if self._files:
            self.add(PagedGrid(body, len(self._files), self._entry))
        else:
            self.add(
                Label(body, "No exported player is in the game's folder or in Downloads.", align="center", wrap=True)
            )
        self.add(Button(other.centered(160, theme.ROW), "Another file...", self._ask_path, icon="icon_folder"))

    def _entry(self, index: int, cell: Box) -> Button:
        file = self._files[index]
        detail = f"{file.place}, {time.strftime('%Y-%m-%d %H:%M', time.localtime(file.modified))}"
        return Button(cell, file.name, partial(self._import, file.path), icon="icon_file", detail=detail)

    def _ask_path(self) -> None:
        def use(text: str) -> None:
            self._import(typed_path(text))

        hint = "Type or paste the path of an exported player."
        self.app.push(Ask(self.app, "Import", hint, "Import", use, limit=MAX_PATH_LENGTH))

    def _import(self, path: Path) -> None:
        profile = import_profile(Profiles(), path)
        self.app.switch_player(profile)
        self.app.notify(f"{profile.name} is imported.")
        self.app.back()
