"""Best times, Blast Trial scores and Den collections, on this computer or on the server."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.rules import Replay
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.progress import EXIT, RANKED_SEED, SECRET_EXIT, level_record
from game.session.board_pages import BoardPages, blast_trial_board, den_board, times_board
from game.session.campaign import LAST_PLAYED
from game.session.ghosts import designers_best, own_best
from game.session.mission import Mission
from game.storage.boards import Standing
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.input.controls import Command
from game.views.play.replay_screen import ReplayScreen
from game.views.play.screen import start
from game.views.players.level_picker import LevelPicker, open_levels
from game.views.screen import MENU_PROMPTS, Screen
from game.views.widgets import Button, Icon, Label, Panel, Toggle

_TIMES, _BLAST_TRIAL, _DEN = "Times", "Blast Trial", "Den"
_ICONS = {_TIMES: "icon_clock", _BLAST_TRIAL: "icon_bomb", _DEN: "icon_egg"}
_CAPTIONS = {_BLAST_TRIAL: "The sum of each arena's best score", _DEN: "How many species each player holds"}
_UNITS = {_BLAST_TRIAL: "points", _DEN: "species"}
_PAGE_PROMPTS = (*MENU_PROMPTS, (Command.PREVIOUS, "Higher ranks"), (Command.NEXT, "Lower ranks"))
_ROW = 20
_LONGEST_PAGE = 10


def exact_time(ticks: int) -> str:
    """To the hundredth, which tells every tick from the next."""
    minutes, hundredths = divmod(ticks * 100 // TICKS_PER_SECOND, 6000)
    return f"{minutes}:{hundredths // 100:02}.{hundredths % 100:02}"


class LeaderboardScreen(Screen):
    caption = "Leaderboards"
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._levels = open_levels(app.profile.progress)
        last = app.profile.progress.chosen(LAST_PLAYED)
        places = [(level.pack.id, level.id) for level in self._levels]
        self._level = places.index(last) if last in places else 0
        self._tab = _TIMES
        self._shared = False
        self._wants_secret = False
        self._pages: BoardPages | None = None

    @property
    def _has_found_secret(self) -> bool:
        level = self._levels[self._level]
        return SECRET_EXIT in level_record(self.app.profile.progress, level.pack.outline, level.id).exits

    @property
    def _way_out(self) -> str:
        """A secret exit's board shows only to those who have found it, since its replays give it away."""
        return SECRET_EXIT if self._wants_secret and self._has_found_secret else EXIT

    def on_show_view(self) -> None:
        if self._pages:  # A race may have set a new time.
            self._pages.read()
        super().on_show_view()

    def update(self, seconds: float) -> None:
        if self._pages and self._pages.has_arrived():
            self.refresh()

    def on_command(self, command: Command) -> None:
        if by := {Command.PREVIOUS: -1, Command.NEXT: 1}.get(command):
            self._turn(by)
        else:
            super().on_command(command)

    def build(self, area: Box) -> None:
        is_paged = self._pages is not None and self._pages.has_others
        body = self.frame(area, "Leaderboards", _PAGE_PROMPTS if is_paged else MENU_PROMPTS).centered(490, 330)
        self.add(Panel(body, "panel_dark"))
        tabs, body = body.inset(5).cut_top(theme.ROW, 2)
        subject, body = body.cut_top(theme.ROW, 6)
        footer, body = body.cut_bottom(_ROW, 2)
        self._build_tabs(tabs)
        self._build_subject(subject)
        size = min(_LONGEST_PAGE, body.height // _ROW)
        if self._pages is None or self._pages.size != size:
            self._pages = self._open_board(size)
        self._build_table(body, self._pages)
        self._build_footer(footer, self._pages)

    def _open_board(self, size: int) -> BoardPages:
        find = {_BLAST_TRIAL: blast_trial_board, _DEN: den_board}.get(self._tab)
        level = self._levels[self._level]
        connect = self.app.sync.connect if self._shared else None
        return BoardPages(
            find or partial(times_board, level.pack, level.id, self._way_out), size, self.app.profile, connect
        )

    def _build_tabs(self, box: Box) -> None:
        scope, box = box.cut_right(box.width * 3 // 10, theme.MARGIN)
        for cell, (tab, icon) in zip(box.columns(len(_ICONS), 2), _ICONS.items(), strict=True):
            self.add(Button(cell, tab, partial(self._show, tab=tab), icon=icon, gold=tab == self._tab).keyed(tab))
        self.add(Toggle(scope, "Server", self._shared, self._set_shared))

    def _build_subject(self, box: Box) -> None:
        if self._tab != _TIMES:
            self.add(Label(box, _CAPTIONS[self._tab], theme.MUTED, "center"))
            return
        level = self._levels[self._level]
        if self._has_found_secret:
            way, box = box.cut_right(box.width * 3 // 10, theme.MARGIN)
            self.add(Toggle(way, "Secret", self._wants_secret, self._set_secret))
        before, box = box.cut_left(28, 2)
        after, box = box.cut_right(28, 2)
        picker = partial(LevelPicker, self.app, self._levels, self._level, self._set_level)
        self.add(Button(box, level.title, lambda: self.app.push(picker()), detail=level.pack.title).keyed("level"))
        for cell, by, icon in ((before, -1, "icon_arrow_left"), (after, 1, "icon_arrow_right")):
            self.add(Button(cell, "", partial(self._step_level, by), icon=icon).keyed(("level", by)))

    def _build_table(self, box: Box, pages: BoardPages) -> None:
        if pages.page and pages.page.standings:
            for row, (rank, standing) in zip(box.rows(pages.size, 1, theme.ROW), pages.ranked, strict=False):
                self._build_row(row, rank, standing, pages.board.mission if pages.board else None)
        elif pages.error:
            retry, box = box.cut_bottom(theme.ROW + theme.GAP)
            self.add(Label(box, pages.error, theme.BAD, "center", wrap=True))
            self.add(Button(retry.centered(110, theme.ROW), "Try again", self._show, icon="icon_retry"))
        elif pages.page:
            how = (
                "A time counts on seed 0, with no assist." if self._tab == _TIMES else "Only wins with no assist count."
            )
            self.add(Label(box, f"Nobody is here yet.\n{how}", theme.MUTED, "center", wrap=True))
        elif self._shared:
            self.add(Label(box, "Asking the server...", theme.COOL, "center", icon="icon_sync_busy"))

    def _build_row(self, row: Box, rank: int, standing: Standing, mission: Mission | None) -> None:
        account = self.app.sync.account
        is_mine = standing.player == (account.user if self._shared and account else self.app.profile.name)
        if mission and standing.replay:
            for text, action in (("Race", self._race), ("Watch", self._watch)):
                cell, row = row.cut_right(56, 1)
                self.add(Button(cell, text, partial(action, mission, standing.replay)).keyed(text))
        self.add(Panel(row, "card_gold" if is_mine else "card"))
        value, row = row.inset(6, 0).cut_right(50 if mission else 110, 2)
        number, row = row.cut_left(36, theme.MARGIN)
        self.add(Label(number, str(rank), theme.MUTED, "right", icon="icon_trophy" if rank == 1 else None))
        if standing.rewound:
            mark, row = row.cut_right(theme.ICON, 2)
            self.add(Icon(mark, "icon_rewound"))
        ink = theme.GOLD if is_mine else theme.TEXT
        self.add(Label(row, f"{standing.player} (you)" if is_mine else standing.player, ink))
        result = exact_time(standing.value) if mission else f"{standing.value:,} {_UNITS[self._tab]}"
        self.add(Label(value, result, ink, "right"))

    def _build_footer(self, box: Box, pages: BoardPages) -> None:
        play, box = box.cut_right(100, theme.GAP)
        if self._tab == _TIMES:
            self.add(Button(play, "Set a time", self._set_a_time, icon="icon_play").keyed("play"))
        mission = pages.board.mission if pages.board else None
        if mission and (proof := designers_best(self.app.profile.progress, mission, self._way_out)):
            race, box = box.cut_right(88, theme.GAP)
            self.add(Button(race, "Race designer", partial(self._race, mission, proof)))
        if pages.has_others:
            pager, box = box.cut_left(110, theme.GAP)
            before, pager = pager.cut_left(28)
            after, pager = pager.cut_right(28)
            self.add(Label(pager, f"Page {pages.number}", theme.MUTED, "center"))
            for cell, by, icon in ((before, -1, "icon_arrow_left"), (after, 1, "icon_arrow_right")):
                turn = Button(cell, "", partial(self._turn, by), icon=icon, enabled=pages.can_turn(by))
                self.add(turn.keyed(("page", by)))
        if pages.page and pages.page.hidden:
            said = f"{pages.page.hidden} unproven left out"
            fits = lettering.width_of(said) <= box.width
            self.add(Label(box, said if fits else said.removesuffix(" left out"), theme.MUTED, "center"))

    def _show(self, tab: str | None = None) -> None:
        self._tab, self._pages = tab or self._tab, None
        self.refresh()

    def _set_shared(self, shared: bool) -> None:
        self._shared = shared
        self._show()

    def _set_secret(self, wanted: bool) -> None:
        self._wants_secret = wanted
        self._show()

    def _set_level(self, index: int) -> None:
        self._level, self._pages = index, None

    def _step_level(self, by: int) -> None:
        self._set_level((self._level + by) % len(self._levels))
        self.refresh()

    def _turn(self, by: int) -> None:
        if self._pages and self._pages.can_turn(by):
            self._pages.turn(by)
            self.refresh()

    def _set_a_time(self) -> None:
        level = self._levels[self._level]
        mission = Mission.of_pack(level.pack, level.id, RANKED_SEED)
        rival = own_best(self.app.profile.progress, mission, SECRET_EXIT) if self._way_out == SECRET_EXIT else None
        start(self.app, replace(mission, rival=rival if self.app.settings.ghost else None))

    def _race(self, mission: Mission, replay: Replay) -> None:
        start(self.app, replace(mission, rival=replay))

    def _watch(self, mission: Mission, replay: Replay) -> None:
        self.app.push(ReplayScreen(self.app, mission, replay))
