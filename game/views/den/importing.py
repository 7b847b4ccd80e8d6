"""Imports species from PokeAPI on a thread of its own, so that the window never waits on the network."""

from __future__ import annotations

import threading
from contextlib import closing
from functools import partial

from game.storage.den import GUEST_STARTERS
from game.storage.online.tasks import unforeseen
from game.storage.pokeapi import ImportResult, ImportStep, default_api, import_species
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import Dialog
from game.views.widgets import Bar, Button, Label, TextField, Toggle

_INTRODUCTION = (
    "Type English names or numbers, with spaces between. Ivysaur, Wartortle, Charmeleon and Pikachu join "
    "your collection. Any other can then be met in the wild."
)


class ImportDialog(Dialog):
    caption = "Import species"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.names, self.api, self.sprites = " ".join(GUEST_STARTERS), default_api(), False
        self._status, self._color, self._share = _INTRODUCTION, theme.MUTED, 0.0
        self._stop: threading.Event | None = None  # Set to end the import that is running.

    @property
    def is_running(self) -> bool:
        return self._stop is not None

    def build(self, area: Box) -> None:
        inside = self.panel(area, "Import from PokeAPI", 364, 192)
        for name, field, limit in (("Species", "names", 400), ("Server", "api", 200)):
            row, inside = inside.cut_top(theme.ROW, 2)
            label, row = row.cut_left(48)
            self.add(Label(label, name, theme.MUTED))
            keep = partial(setattr, self, field)
            self.add(TextField(row, getattr(self, field), keep, on_submit=self._start, placeholder=name, limit=limit))
        row, inside = inside.cut_top(theme.ROW, theme.GAP)
        self.add(Toggle(row, "Fetch their pictures too", self.sprites, partial(setattr, self, "sprites")))
        buttons, inside = inside.cut_bottom(theme.ROW, theme.GAP)
        bar, inside = inside.cut_bottom(8, 2)
        self._label = self.add(Label(inside, self._status, self._color, "center", wrap=True))
        self._bar = self.add(Bar(bar, self._share, "bar_gold"))
        left, right = buttons.columns(2, theme.MARGIN)
        start = Button(left, "Stop", self._halt) if self.is_running else Button(left, "Import", self._start, gold=True)
        self.add(start)
        self.add(Button(right, "Close", self.on_back))

    def close(self) -> None:
        if self._stop:
            self._stop.set()

    def _start(self) -> None:
        if self.is_running:
            return
        self._stop, self._share = threading.Event(), 0.0
        names = self.names.split(",") if "," in self.names else self.names.split()
        threading.Thread(target=self._fetch, args=(names, self.api, self.sprites, self._stop), daemon=True).start()
        self._tell("Asking the server.", theme.TEXT)

    def _halt(self) -> None:
        self.close()
        self._stop, self._share = None, 0.0
        self._tell("Stopped. The species that were finished are kept.", theme.MUTED)

    def _fetch(self, names: list[str], api: str, sprites: bool, stop: threading.Event) -> None:
        """Runs on the import's thread, and touches the screen only through `app.later`."""
        results = []
        try:
            with closing(import_species(names, api, self.app.profile.home, sprites=sprites)) as reports:
                for report in reports:
                    if stop.is_set():
                        return
                    if isinstance(report, ImportStep):
                        self.app.later(partial(self._advance, report, stop))
                    else:
                        results.append(report)
        except Exception as error:
            results.append(ImportResult("", None, unforeseen(error)))
        self.app.later(partial(self._finish, results, stop))

    def _advance(self, step: ImportStep, stop: threading.Event) -> None:
        if not stop.is_set():
            self._share = self._bar.fraction = step.share
            self._status = self._label.text = f"Importing {step.name}"

    def _finish(self, results: list[ImportResult], stop: threading.Event) -> None:
        if stop.is_set():
            return
        done = [result.species.name for result in results if result.species]
        troubled = sorted((result for result in results if result.problem), key=lambda result: bool(result.species))
        lines = [f"Imported {', '.join(done) if len(done) <= 6 else f'{len(done)} species'}."] if done else []
        lines += [result.problem for result in troubled[:1]]
        if refused := [result.name for result in troubled[1:] if not result.species]:
            lines.append(f"Also not imported: {', '.join(refused)}.")
        self._stop, self._share = None, 1.0 if done else 0.0
        self._tell("\n".join(lines), theme.BAD if troubled else theme.GOOD)

    def _tell(self, status: str, color: theme.Color) -> None:
        self._status, self._color = status, color
        self.refresh()
