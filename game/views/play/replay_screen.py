"""Watching a recorded run, with pause, speed and seeking."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.frame_jobs import Chore, Steps
from game.rules import Replay, World
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.replay import discrepancy
from game.rules.run import Playback
from game.session.mission import Mission
from game.storage.bindings import Action
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import PADDING
from game.views.input.controls import COMMANDS, Command
from game.views.play.gauges import PauseButton, Reading
from game.views.play.level_screen import LevelScreen
from game.views.play.transport import SeekBar
from game.views.screen import Screen
from game.views.widgets import Button, Icon, Label, MouseButton, Panel, Prompt, PromptBar

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_SKIP = 3 * TICKS_PER_SECOND
_SLICE = 60  # ticks worked out between two looks at the clock
_CHANGED = "The level has changed since this was recorded."
_PROMPTS: tuple[Prompt, ...] = (
    (Command.CONFIRM, "Pause"),
    (Command.RIGHT, "Seek"),
    (Command.UP, "Speed"),
    (Command.BACK, "Back"),
)


def recorded_result(replay: Replay) -> str:
    """What the replay's header says, whatever its inputs do now."""
    if (result := replay.result) is None:
        return "No recorded result"
    outcomes = {"won": "won in", "lost": "lost after", "playing": "unfinished after"}
    how = "secret exit in" if result.exit == "secret_exit" else outcomes[result.outcome]
    marks = [mark for mark, used in (("rewound", replay.rewound), ("assisted", any(replay.assists))) if used]
    return ", ".join([f"Recorded: {how} {lettering.clock(result.ticks)}", f"score {result.score}", *marks])


class ReplayScreen(LevelScreen):
    def __init__(self, app: App, mission: Mission, replay: Replay) -> None:
        super().__init__(app)
        level = mission.loaded.level
        self.replay, self.playback = replay, Playback(level, replay)
        self.length = self.playback.length
        self.is_paused = False
        self.caveat = _CHANGED if replay.fingerprint not in ("", level.fingerprint) else ""
        self.on_caveat: Callable[[str], object] = lambda _: None
        self._pace = SPEEDS.index(1)
        self._furthest = 0  # Up to this tick, any moment can be reached at once.
        self._verifying, self._seeking = Chore(), Chore()
        self._verifying.begin(self._verify())
        # The watcher's own score and place in the pack are no part of the run.
        self.set_stage(replace(mission, is_saved=False), self.world)
        self.caption = f"Replay: {mission.title}"

    @property
    def world(self) -> World:
        return self.playback.world

    @property
    def speed(self) -> float:
        return SPEEDS[self._pace]

    @property
    def is_busy(self) -> bool:
        return self._verifying.is_busy or self._seeking.is_busy

    def _verify(self) -> Steps[None]:
        """Plays the whole run unseen, a little in each frame, to learn how it ends now."""
        trial = Playback(self.world.level, self.replay)
        while not trial.finished:
            trial.step()
            if trial.world.tick % _SLICE == 0:
                yield
        self.length = trial.world.tick
        self.caveat = discrepancy(self.world.level, self.replay, trial.world) or self.caveat
        if self.caveat:
            self.on_caveat(self.caveat)
        self.refresh()

    def build(self, area: Box) -> None:
        width = area.width - 2 * theme.MARGIN - theme.ICON - theme.GAP
        warning = max(theme.ICON, lettering.height_of(self.caveat, width)) if self.caveat else 0
        self.footer_height = warning + theme.ROW + theme.ICON + 2 * theme.GAP + 2
        super().build(area)
        next(widget for widget in self.ui.widgets() if isinstance(widget, PauseButton)).action = self.toggle_pause
        rest = self.add(Panel(area.cut_bottom(self.footer_height)[0], "panel_dark")).box.inset(theme.MARGIN, theme.GAP)
        if warning:
            row, rest = rest.cut_top(warning)
            slot, row = row.cut_left(theme.ICON, theme.GAP)
            self.add(Icon(slot, "icon_warning"))
            self.add(Label(row, self.caveat, theme.AMBER, wrap=True))
        row, rest = rest.cut_top(theme.ROW, 2)
        self._build_transport(row)
        result = recorded_result(self.replay)
        slot, rest = rest.cut_left(min(rest.width, lettering.width_of(result)), theme.MARGIN)
        self.add(Label(slot, result, theme.GOLD))
        self.add(PromptBar(rest, _PROMPTS, "right"))

    def _build_transport(self, row: Box) -> None:
        slot, row = row.cut_left(30, 2)
        self.add(MouseButton(slot, "", self.on_back, icon="icon_arrow_left"))
        slot, row = row.cut_left(30, theme.GAP)
        self._play_button = self.add(MouseButton(slot, "", self.toggle_pause))
        slot, row = row.cut_right(44, theme.GAP)
        self._speed_button = self.add(MouseButton(slot, "", self._next_speed))
        self.seek_bar = self.add(SeekBar(row, self.length, self.seek))
        self._show_state()

    def _show_state(self) -> None:
        icon = "icon_retry" if self.playback.finished else "icon_play" if self.is_paused else "icon_pause"
        if icon != self._play_button.icon:
            self._play_button.icon = icon
            self._play_button.trigger_render()
        self._speed_button.text = f"{self.speed:g}x"
        self.seek_bar.show(self.world.tick)

    def notes(self) -> tuple[Reading, ...]:
        state = "End" if self.playback.finished else "Paused" if self.is_paused else "Replay"
        seed = [Reading("", f"Seed {self.replay.seed}", theme.MUTED)] if self.world.level.is_random else []
        return Reading("icon_eye", state, theme.COOL), *seed

    def update(self, seconds: float) -> None:
        self._verifying.advance()
        self._seeking.advance()
        if not (self.is_paused or self._seeking.is_busy or self.seek_bar.pressed):
            super().update(seconds)
        self._show_state()

    def tick(self) -> None:
        events = self.playback.step()
        self.stage.follow(self.world, events)

    def toggle_pause(self) -> None:
        """At the end, it plays the run again."""
        self.is_paused = not (self.is_paused or self.playback.finished)
        if self.playback.finished:
            self.seek(0)

    def seek(self, tick: int) -> None:
        self._seeking.cancel()
        self._seeking.begin(self._travel(min(max(tick, 0), self.length)))
        self._seeking.advance()

    def _travel(self, tick: int) -> Steps[None]:
        """Ticks that have never been played take time, so a far seek in a long run is spread over frames."""
        self._furthest = max(self._furthest, self.world.tick)
        self.playback.seek(min(tick, self._furthest))
        while self.world.tick < tick and not self.playback.finished:
            self.playback.step()
            if self.world.tick % _SLICE == 0:
                self.stage.jump_to(self.world)
                yield
        self.stage.jump_to(self.world)

    def _skip(self, ticks: int) -> None:
        self.seek(self.world.tick + ticks)

    def _step(self, ticks: int) -> None:
        self.is_paused = True
        self._skip(ticks)

    def _change_speed(self, by: int) -> None:
        self._pace = min(max(self._pace + by, 0), len(SPEEDS) - 1)

    def _next_speed(self) -> None:
        self._pace = (self._pace + 1) % len(SPEEDS)

    def on_press(self, name: str) -> None:
        shortcuts: dict[str, Callable[[], object]] = {
            "HOME": partial(self.seek, 0),
            "END": partial(self.seek, self.length),
            **dict.fromkeys(("COMMA", "PAD_LEFTTRIGGER"), partial(self._step, -1)),
            **dict.fromkeys(("PERIOD", "PAD_RIGHTTRIGGER"), partial(self._step, 1)),
            **dict.fromkeys(("P", "PAD_START"), self.toggle_pause),
        }
        if name in COMMANDS:
            self.on_command(COMMANDS[name])
        elif name in shortcuts:
            shortcuts[name]()
        elif self.app.controls.action_of(name) is Action.RETRY:
            self.seek(0)

    def on_repeat(self, name: str) -> None:
        if COMMANDS[name] in (Command.LEFT, Command.RIGHT):
            self.on_command(COMMANDS[name])

    def on_command(self, command: Command) -> None:
        leap = max(_SKIP, self.length // 10)
        skips = {Command.LEFT: -_SKIP, Command.RIGHT: _SKIP, Command.PREVIOUS: -leap, Command.NEXT: leap}
        if command in skips:
            self._skip(skips[command])
        elif command in (Command.UP, Command.DOWN):
            self._change_speed(1 if command is Command.UP else -1)
        elif command is Command.CONFIRM:
            self.toggle_pause()
        else:
            super().on_command(command)

    def on_interrupt(self) -> None:
        self.is_paused = True

    def close(self) -> None:
        self._verifying.cancel()
        self._seeking.cancel()
        super().close()


class ResultScreen(Screen):
    """All that is left of a replay whose level is missing or cannot be played."""

    caption = "Replay: no level"

    def __init__(self, app: App, replay: Replay, reason: str) -> None:
        super().__init__(app)
        self._replay, self._reason = replay, reason

    def build(self, area: Box) -> None:
        body = self.frame(area, "Replay")
        width = min(380, body.width) - 2 * PADDING
        height = lettering.height_of(self._reason, width, self.app.text_size)
        box = body.centered(width + 2 * PADDING, height + 3 * theme.ROW + 2 * (PADDING + theme.MARGIN))
        title, rest = self.add(Panel(box)).box.inset(PADDING).cut_top(theme.ROW)
        result, rest = rest.cut_top(theme.ROW, theme.MARGIN)
        foot, rest = rest.cut_bottom(theme.ROW, theme.MARGIN)
        self.add(Label(title, self._replay.level or "A level with no name", align="center", icon="icon_map"))
        self.add(Label(result, recorded_result(self._replay), theme.GOLD, "center", icon="icon_clock"))
        self.add(Label(rest, self._reason, theme.AMBER, "center", wrap=True))
        self.add(Button(foot.centered(100, theme.ROW), "Main menu", self.app.home))
