"""Choosing whose times to see, among the levels that the player has opened."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.errors import MazewickError
from game.levels import Pack, load_pack
from game.rules import parse_replay
from game.rules.progress import NO_PACK, Progress, story_list
from game.session.campaign import known_packs
from game.views.app import App
from game.views.box import Box
from game.views.screen import Screen
from game.views.widgets import Button, PagedGrid


class OpenLevel(NamedTuple):
    pack: Pack
    id: str
    title: str
    bonus: bool


def open_levels(progress: Progress) -> list[OpenLevel]:
    """Locked levels and undiscovered bonus levels are left out, so that no replay gives them away."""
    packs = {pack.id: pack for pack in known_packs()}
    for pack_id in sorted(progress.packs.keys() - packs.keys() - {NO_PACK}):
        if pack := _played_elsewhere(progress, pack_id):
            packs[pack_id] = pack
    return [
        OpenLevel(pack, entry.id, pack.level(entry.id).title, entry.bonus)
        for pack in packs.values()
        for entry in story_list(progress, pack.outline)
        if not entry.locked
    ]


def _played_elsewhere(progress: Progress, pack_id: str) -> Pack | None:
    """A pack that was opened from a folder of its own is found again through its replays."""
    runs = (run for level in progress.pack(pack_id).levels.values() for run in level.best_runs.values())
    for run in runs:
        with contextlib.suppress(MazewickError):
            source = parse_replay(run.replay).file
            if source and (pack := load_pack(source)).id == pack_id:
                return pack
    return None


class LevelPicker(Screen):
    def __init__(self, app: App, levels: Sequence[OpenLevel], current: int, on_pick: Callable[[int], object]) -> None:
        super().__init__(app)
        self._levels, self._current, self._on_pick = levels, current, on_pick

    def build(self, area: Box) -> None:
        body = self.frame(area, "Choose a level")
        grid = PagedGrid(body, len(self._levels), self._entry, columns=body.width // 300, start=self._current)
        self.first_focus = self.add(grid).control_of(self._current)

    def _entry(self, index: int, cell: Box) -> Button:
        level = self._levels[index]
        return Button(cell, level.title, partial(self._pick, index), detail=level.pack.title, gold=level.bonus)

    def _pick(self, index: int) -> None:
        self._on_pick(index)
        self.app.back()
