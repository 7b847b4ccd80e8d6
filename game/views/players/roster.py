"""This computer's players: pick or make one, and look after the one who is playing."""

from __future__ import annotations

from functools import partial

from game.storage.boards import collection_size
from game.storage.names import MAX_NAME_LENGTH
from game.storage.profile import Profile
from game.storage.profiles import Profiles
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import Confirm
from game.views.players.account import AccountScreen, sign_out
from game.views.players.asking import Ask
from game.views.players.badge import sync_label
from game.views.players.transfer import ImportScreen, export_dialog
from game.views.screen import Screen
from game.views.widgets import Button, Label, PagedGrid, Panel

_TALLEST = 250


class PlayersScreen(Screen):
    caption = "Players"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._profiles = Profiles()
        self._shown = app.sync.status

    def update(self, seconds: float) -> None:
        if self._shown != self.app.sync.status:
            self.refresh()

    def build(self, area: Box) -> None:
        self._shown = self.app.sync.status
        body = self.frame(area, "Players")
        left, right = body.centered(520, _TALLEST).columns(2, theme.MARGIN)
        self._build_list(left)
        self._build_card(right)

    def _players(self) -> list[Profile]:
        """The one who is playing is among them, even before their first win is on disk."""
        current, stored = self.app.profile, self._profiles.all()
        return stored if any(profile.id == current.id for profile in stored) else [current, *stored]

    def _build_list(self, box: Box) -> None:
        self.add(Panel(box, "panel_dark"))
        actions, box = box.inset(6).cut_top(theme.ROW, 6)
        players = self._players()
        playing = [profile.id for profile in players].index(self.app.profile.id)

        def make(index: int, cell: Box) -> Button:
            profile, is_playing = players[index], index == playing
            icon = "icon_tick" if is_playing else "icon_player"
            return Button(cell, profile.name, partial(self._pick, profile), icon=icon, align="left", gold=is_playing)

        self.first_focus = self.add(PagedGrid(box, len(players), make, start=playing)).control_of(playing)
        new, bring = actions.columns(2, 2)
        self.add(Button(new, "New player", self._ask_new).keyed("new"))
        self.add(Button(bring, "Import", lambda: self.app.push(ImportScreen(self.app))).keyed("import"))

    def _build_card(self, box: Box) -> None:
        app, progress = self.app, self.app.profile.progress
        self.add(Panel(box))
        box = box.inset(theme.MARGIN)
        name, box = box.cut_top(2 * theme.LINE, 2)
        size = 2 if 2 * lettering.width_of(app.profile.name) <= name.width else 1
        self.add(Label(name, app.profile.name, theme.GOLD, "center", size=size))
        buttons, box = box.cut_bottom(2 * theme.ROW + 2, 2)
        records = [record for pack in progress.packs.values() for record in pack.levels.values()]
        facts = (
            ("icon_trophy", "Levels won", sum(record.completed for record in records)),
            ("icon_secret_found", "Secrets", sum(len({c.level for c in p.claims}) for p in progress.packs.values())),
            ("icon_medal_par", "Medals", sum(len(record.medals) for record in records)),
            ("icon_egg", "Creatures", collection_size(progress)),
        )
        *lines, state = box.rows(len(facts) + 1)
        for line, (icon, text, count) in zip(lines, facts, strict=True):
            number, line = line.cut_right(40)
            self.add(Label(line, text, theme.MUTED, icon=icon))
            self.add(Label(number, str(count), align="right"))
        self.add(sync_label(state, self._shown.state))
        account = {"Sign in": self._account}
        if app.sync.account:
            account = {"Account": self._account, "Sign out": partial(sign_out, app)}
        manage = {"Rename": self._ask_rename, "Export": self._export, "Delete": self._ask_delete}
        for row, actions in zip(buttons.rows(2, 2), (account, manage), strict=True):
            for cell, (text, action) in zip(row.columns(len(actions), 2), actions.items(), strict=True):
                self.add(Button(cell, text, action).keyed(text))

    def _pick(self, profile: Profile) -> None:
        self.app.switch_player(profile)
        self.refresh()

    def _account(self) -> None:
        self.app.push(AccountScreen(self.app))

    def _export(self) -> None:
        self.app.push(export_dialog(self.app))

    def _ask_new(self) -> None:
        def create(name: str) -> None:
            self.app.switch_player(self._profiles.create(name))

        hint = "Each player has their own progress, Den and records."
        self.app.push(Ask(self.app, "New player", hint, "Create", create, limit=MAX_NAME_LENGTH))

    def _ask_rename(self) -> None:
        profile = self.app.profile
        rename = partial(self._profiles.rename, profile)
        self.app.push(
            Ask(self.app, "Rename", "All progress stays.", "Rename", rename, profile.name, limit=MAX_NAME_LENGTH)
        )

    def _ask_delete(self) -> None:
        text = f"Delete {self.app.profile.name} from this computer? A copy is kept, and Import brings it back."
        self.app.push(Confirm(self.app, "Delete player", text, self._delete, "Delete", "Keep"))

    def _delete(self) -> None:
        doomed = self.app.profile
        sign_out(self.app)
        self._profiles.delete(doomed)
        self._pick(next(iter(self._profiles.all()), None) or self._profiles.open())
        self.app.notify(f"{doomed.name} is deleted. A copy is kept under Import.")
