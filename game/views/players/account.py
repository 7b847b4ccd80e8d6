"""Signing in to a server, and how the sync is doing."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from game.errors import MazewickError
from game.storage.online.accounts import checked_account
from game.storage.online.background import State
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.players.badge import sync_label
from game.views.screen import Screen
from game.views.widgets import Button, Label, Panel, TextField

_PLACEHOLDERS = {"Server": "https://example.org", "Name": "Your name there", "Password": "Password"}
_EXPLANATIONS = {
    State.SIGNED_OUT: "An account is optional.\nIt carries progress between computers and shares your records.",
    State.SYNCING: "Wins are saved on this computer first. Play on: nothing waits for the server.",
    State.SYNCED: "Every win is on the server too. New ones follow by themselves.",
}
_RETRYING = " Progress is safe here, and the game keeps trying."


def sign_out(app: App) -> None:
    # The result is asked for on the window's thread, which shows a failure as a notice.
    app.sync.sign_out().add_done_callback(lambda done: app.later(done.result))


class AccountScreen(Screen):
    caption = "Account"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        account = app.sync.account
        self._typed = {
            "Server": account.server if account else "",
            "Name": account.user if account else "",
            "Password": "",
        }
        self._shown = app.sync.status
        self._attempt: Future[bool] | None = None
        self._error = ""

    def update(self, seconds: float) -> None:
        if self._attempt and self._attempt.done():
            self._finish(self._attempt)
        elif self._shown != self.app.sync.status:
            self.refresh()

    def build(self, area: Box) -> None:
        self._shown = status = self.app.sync.status
        body = self.frame(area, "Account").centered(380, 200)
        self.add(Panel(body))
        state, body = body.inset(theme.MARGIN + 2, theme.MARGIN).cut_top(theme.ICON, theme.GAP)
        fields, body = body.cut_top(3 * theme.ROW + 4, theme.GAP)
        buttons, body = body.cut_bottom(theme.ROW, theme.GAP)
        account = self.app.sync.account
        if self._attempt:
            self.add(Label(state, "Asking the server...", theme.COOL, icon="icon_sync_busy"))
        else:
            self.add(sync_label(state, status.state))
        actions: dict[str, Callable[[], object]]
        if account and status.state is not State.NEEDS_PASSWORD:
            self._build_facts(fields, {"Server": account.server, "Name": account.user, "Player": self.app.profile.name})
            actions = {"Sync now": self.app.sync.sync_now, "Sign out": partial(sign_out, self.app)}
        else:
            self._build_form(fields)
            actions = {"Sign in": self._sign_in}
            actions |= (
                {"Sign out": partial(sign_out, self.app)} if account else {"Register": partial(self._sign_in, True)}
            )
        retrying = _RETRYING if status.state in (State.OFFLINE, State.FAILED) else ""
        text = self._error or (status.detail + retrying if status.detail else _EXPLANATIONS[status.state])
        self.add(Label(body, text, theme.BAD if self._error else theme.MUTED, "center", wrap=True))
        for cell, (text, action) in zip(buttons.columns(2, theme.MARGIN), actions.items(), strict=True):
            self.add(Button(cell, text, action, enabled=self._attempt is None).keyed(text))

    def _build_facts(self, box: Box, facts: dict[str, str]) -> None:
        for row, (name, value) in zip(box.rows(3, 2), facts.items(), strict=True):
            slot = self._named(row, name)
            self.add(Panel(slot, "card"))
            self.add(Label(slot.inset(6, 0), value))

    def _build_form(self, box: Box) -> None:
        for row, (name, text) in zip(box.rows(3, 2), self._typed.items(), strict=True):
            field = TextField(
                self._named(row, name),
                text,
                partial(self._typed.__setitem__, name),
                on_submit=self._submit,
                placeholder=_PLACEHOLDERS[name],
                limit=256,
                secret=name == "Password",
            )
            self.add(field.keyed(name))
            self.first_focus = self.first_focus or (None if text else field)

    def _named(self, row: Box, name: str) -> Box:
        slot, rest = row.cut_left(56)
        self.add(Label(slot, name, theme.MUTED))
        return rest

    def _submit(self) -> None:
        """Enter goes to the first empty field, and signs in once there is none."""
        if all(self._typed.values()):
            self._sign_in()
        else:
            self.refresh(reset=True)

    def _sign_in(self, register: bool = False) -> None:
        if self._attempt:
            return
        try:
            account = checked_account(self._typed["Server"], self._typed["Name"])
            self._attempt, self._error = self.app.sync.sign_in(account, self._typed["Password"], register=register), ""
        except MazewickError as error:
            self._error = str(error)
        self.refresh()

    def _finish(self, attempt: Future[bool]) -> None:
        self._attempt = None
        try:
            if not attempt.result():
                self.app.notify("Signed in. With no keyring, the password lasts until you quit.", "icon_lock")
            self._typed["Password"] = ""
        except MazewickError as error:
            self._error = str(error)
        self.refresh(reset=not self._error)
