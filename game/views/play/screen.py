"""The screen on which a level is played."""

from dataclasses import replace

from game.rules import EventKind, Replay, World
from game.rules.buttons import IDLE
from game.rules.progress import SECRET_EXIT, level_record
from game.rules.traits import Power, Says
from game.session.attempt import Attempt, assists_of
from game.session.campaign import chapter_starting_at, remember_place
from game.session.mission import Mission
from game.stage.figures.scent import Scent
from game.stage.system import audio
from game.storage.bindings import PAUSE_INPUTS, Action
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.den.companion import companion_texture
from game.views.play.gauges import Reading
from game.views.play.hints import HintGiver, HintPlates, HintPointer
from game.views.play.level_screen import LevelScreen
from game.views.play.pause import GameOver, MapScreen, Pause
from game.views.play.playable import Guide, Playable
from game.views.play.sources import Player, Source
from game.views.play.speech.ceremony import Ceremony
from game.views.play.speech.speech import Speech
from game.views.play.victory import Victory
from game.views.story_cards import ChapterCard

_LINGER_TICKS = 36  # between the end of a run and the screen that says so
_REWIND_SPEED, _FASTEST_REWIND = 2, 16  # ticks a tick; it gains one each second
_REWIND_OUT_OF_A_LOSS = 15  # ticks; a mere tap must not land the hero in the same blow
_PROMPT_TICKS = 360
_RUMBLES = {EventKind.HIT: 0.9, EventKind.BLAST: 0.5, EventKind.SPOTTED: 0.3}


class PlayScreen(Playable):
    def __init__(self, app: App, mission: Mission, source: Source | None = None) -> None:
        super().__init__(app)
        self.source: Source = source or Player(app.controls)
        self.pauses_on_hits = source is None
        self._aims = False
        self.giver = HintGiver(self, self._rewind_to)
        self.load(mission)

    @property
    def world(self) -> World:
        return self.attempt.world

    @property
    def speed(self) -> float:
        return self.app.settings.game_speed / 100

    def load(self, mission: Mission) -> None:
        """Starts another level here. If that raises, the old one plays on."""
        attempt = self._new_attempt(mission)
        self.set_stage(mission, attempt.world)
        self.stage.companion = companion_texture(self.app.profile)
        record = level_record(self.app.profile.progress, mission.outline, mission.level_id)
        if record.completed and SECRET_EXIT not in record.exits:
            self.stage.scent = Scent(attempt.world)
        self._begin(attempt)
        if mission.pack and mission.is_saved:
            remember_place(self.app.profile, mission.pack, mission.level_id)

    def go_on_to(self, level_id: str) -> None:
        """Starts another level of the same pack, by way of its world map if the player came from there."""
        assert self.mission.pack
        if isinstance(opener := self.app.below(self), Guide) and opener.lead_to(self.mission.pack, level_id):
            return
        self.load(Mission.of_pack(self.mission.pack, level_id, self.mission.seed))
        self.resume()
        self.app.fade_in()
        self.introduce()

    def introduce(self) -> None:
        """Lays the chapter's card over a level that opens one, until it is won."""
        pack, level_id = self.mission.pack, self.mission.level_id
        is_new = not self.app.profile.progress.level(self.mission.outline.id, level_id).completed
        if pack and is_new and (chapter := chapter_starting_at(pack, level_id)):
            self.app.push(ChapterCard(self.app, chapter, pack.chapters.index(chapter) + 1, pack))

    def retry(self) -> None:
        self.hearing.setbacks += self.world.outcome == "playing" and self.world.tick > 0
        self._begin(self.attempt.again(self.app.profile.progress, assists_of(self.app.settings)))
        self.stage.jump_to(self.world)
        self.resume()

    def race(self, rival: Replay) -> None:
        self.load(replace(self.mission, rival=rival))
        self.resume()

    def resume(self) -> None:
        if self.app.screen is not self:
            self.app.back_to(self)

    def rewind_from_menu(self, name: str = "", ticks: int = _REWIND_OUT_OF_A_LOSS) -> None:
        """Goes back to the level and rewinds for that many ticks, or for as long as that input stays held."""
        is_held = name in self.app.controls.held
        self.resume()
        if is_held:
            self.app.controls.press(name)
        self._rewind_owed = ticks

    def ask_for_hint(self) -> None:
        self.resume()
        self.giver.ask()

    def _rewind_to(self, tick: int) -> None:
        self.attempt.rewind(self.world.tick - tick)
        audio.play("rewind")
        self._show_ghost()
        self.stage.jump_to(self.world)

    def _new_attempt(self, mission: Mission) -> Attempt:
        return Attempt(mission, self.app.profile.progress, assists_of(self.app.settings))

    def _begin(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.report = None
        self.giver.begin()
        self._held_ticks = self._ticks_over = self._rewind_owed = self._rewinding = 0
        self.source.reset()
        self.clock.restart()
        self.refresh()

    def build(self, area: Box) -> None:
        super().build(area)
        field = self.hud.pointer.field
        self._hint_markers = self.add(HintPointer(field)), self.add(HintPlates(field, self.giver))

    def close(self) -> None:
        self.giver.hints.close()
        super().close()

    def on_show_view(self) -> None:
        if self.world.outcome == "playing" and self.attempt.add_assists(assists_of(self.app.settings)):
            self.giver.drop()
            self.stage.jump_to(self.world)
        super().on_show_view()
        self.source.reset()
        self._aims = False
        self._fit_cursor()

    def _fit_cursor(self) -> None:
        if self._aims != (aims := self.world.has_power(Power.FIRE)):
            self._aims, window = aims, self.window
            window.set_mouse_cursor(window.get_system_mouse_cursor(window.CURSOR_CROSSHAIR) if aims else None)

    def on_hide_view(self) -> None:
        super().on_hide_view()  # type: ignore[no-untyped-call]
        self.window.set_mouse_cursor(None)

    def on_press(self, name: str) -> None:
        action = self.app.controls.action_of(name)
        if name in PAUSE_INPUTS or (name == "ENTER" and self.world.outcome != "playing"):
            self.on_back()
        elif action is Action.RETRY:
            self.retry()
        elif action is Action.REWIND:
            self._rewind_owed = _REWIND_OUT_OF_A_LOSS if self.world.outcome == "lost" else 1
        elif action is Action.MAP and self.world.outcome == "playing":
            self.app.push(MapScreen(self))
        elif action is Action.HINT and self.world.outcome == "playing":
            self.giver.ask()
        elif self.hud.sign.is_asked(name, self.world):
            self._read_on()
        else:
            self.giver.holds_still = False
            self.source.press(name, self.world, self.stage)

    def on_repeat(self, name: str) -> None:
        """A held direction walks; there is no focus to move."""

    def on_back(self) -> None:
        self._rewinding = 0
        screens = {"playing": Pause, "won": Victory, "lost": GameOver}
        self.app.push(screens[self.world.outcome](self))

    def on_interrupt(self) -> None:
        self.on_back()

    def tick(self) -> None:
        self._fit_cursor()
        wants_rewind = self._rewind_owed or Action.REWIND in self.app.controls.held_actions()
        if wants_rewind and self.world.outcome != "won":
            self._rewind()
            return
        self._rewinding = 0
        if self.world.outcome != "playing":
            self.stage.follow(self.world, [])
            self._ticks_over += 1
            if self._ticks_over >= _LINGER_TICKS:
                self.on_back()
        elif self._held_ticks:
            self._held_ticks -= 1
        else:
            self._play()
            if self.app.screen is self:
                self.giver.tick()

    def _play(self) -> None:
        buttons = self.source.buttons(self.world, self.stage)
        self.giver.holds_still &= buttons == IDLE
        if self.giver.holds_still:
            self.stage.follow(self.posed_world(), [])
            return
        events = self.attempt.step(buttons)
        self.giver.hints.follow(self.world)
        if self.world.outcome == "won":
            win = self.attempt.win()
            if self.attempt.is_saved:
                self.report = self.app.profile.record_win(self.mission.outline, win)
            audio.play("fanfare_secret" if win.secret else "fanfare_win")
        elif self.world.outcome == "lost":
            self.hearing.setbacks += 1
            audio.play("fanfare_lose")
        self._show_ghost()
        self.stage.follow(self.world, events)
        self._held_ticks = self.stage.hit_pause if self.pauses_on_hits else 0
        if strength := max((_RUMBLES.get(event.kind, 0) for event in events), default=0):
            self.app.rumble(strength)
        if isinstance(self.source, Player) and self.world.outcome == "playing":
            self._tell_news()

    def _tell_news(self) -> None:
        if power := self.hearing.next_power(self.world):
            self.app.push(Ceremony(self, power))
        elif speaker := self.hearing.next_speaker(self.world, self.stage.hides, self.stage.reveals):
            self.app.push(Speech(self, speaker))

    def _read_on(self) -> None:
        if (piece := self.hud.sign.piece) and piece[Says].is_spoken:
            self.app.push(Speech(self, piece))
        else:
            audio.play("ui_move")
            self.hud.sign.turn_page()

    def _rewind(self) -> None:
        self.giver.drop()
        if earlier := self.attempt.given_up:
            self._begin(earlier)
            self._rewind_owed = _REWIND_OUT_OF_A_LOSS if self.world.outcome == "lost" else 0
            self.stage.jump_to(self.world)
        if self._rewinding % 30 == 0 and self.world.tick:
            audio.play("rewind")
        self.attempt.rewind(min(_FASTEST_REWIND, _REWIND_SPEED + self._rewinding // 60))
        self._rewinding += 1
        self._rewind_owed = max(0, self._rewind_owed - 1)
        self._held_ticks = self._ticks_over = 0
        self.source.reset()
        self._show_ghost()
        self.stage.jump_to(self.world, glide=True)

    def draw_backdrop(self) -> None:
        self.stage.rewinding = self._rewinding
        self.stage.hint = self.giver.marks()
        super().draw_backdrop()
        for marker in self._hint_markers:
            marker.follow(self.world, self.stage)

    def _show_ghost(self) -> None:
        self.stage.ghost = self.attempt.ghost if self.app.settings.ghost or self.mission.rival else None

    def notes(self) -> tuple[Reading, ...]:
        world, input_for = self.world, self.app.controls.input_for
        if self._rewinding:
            return (Reading("icon_rewound", "Rewinding", theme.COOL),)
        notes = [Reading("", f"Seed {self.attempt.seed}", theme.MUTED)] if world.level.is_random else []
        notes += [Reading("icon_assist")] if any(world.assists) else []
        if self.window.current_view is self and world.tick < max(_PROMPT_TICKS, world.hero.safe_until):
            for action in (Action.REWIND, Action.MAP, Action.HINT):
                text = "Undo retry" if action is Action.REWIND and self.attempt.given_up else action.capitalize()
                notes.append(Reading("", text, theme.MUTED, input_for(action)))
        return tuple(notes)


def start(app: App, mission: Mission, *, introduce: bool = False) -> PlayScreen:
    """Plays it, in place of any level that is being played. If that raises, the old one is kept."""
    screen = PlayScreen(app, mission)
    playing = next((place for place, other in enumerate(app.screens) if isinstance(other, LevelScreen)), None)
    app.show(*app.screens[:playing], screen)
    if introduce:
        screen.introduce()
    return screen
