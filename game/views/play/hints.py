"""Hints on the play screen: the level holds still while one is found and read, and goes on when the player does."""

import math
from collections.abc import Callable

from game.prover.hints.adviser import Hint, Lost
from game.rules import World
from game.rules.geometry import TICKS_PER_SECOND, UNIT
from game.session.hints import Detail, Hints
from game.session.hints_words import goal_in_words, loss_in_words
from game.stage.hint_marks import HintMarks, Spot
from game.stage.stage import Stage
from game.stage.system import audio
from game.storage.bindings import Action
from game.views import theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.dialogs import Confirm
from game.views.play import gauges
from game.views.play.gauges import Reading
from game.views.play.hud import PLATE_HEIGHT, size_on_plates
from game.views.play.markers import Marker, Pointer
from game.views.play.playable import Playable

NO_HINT = "No hint was found from here"
_OFFERS = {Detail.GOAL: "Show the way", Detail.WAY: "Show me (marks the run)", Detail.GHOST: "Again"}
_APOLOGY_TICKS = 4 * TICKS_PER_SECOND
_LOOK_AHEAD = 3  # cells of the way, among which the hero's place on it is looked for


class HintGiver:
    def __init__(self, play: Playable, rewind_to: Callable[[int], None]) -> None:
        self.play, self._rewind_to = play, rewind_to
        self.hints = Hints()
        self.holds_still = False
        self._apology_ticks = self._age = 0
        self._walked: tuple[Hint | None, int] = (None, 0)

    def begin(self) -> None:
        self.drop()
        self.hints.begin(self.play.mission)

    def ask(self) -> None:
        self.play.hearing.ask_for_help()
        self.holds_still, self._apology_ticks = True, 0
        self.hints.ask(self.play.attempt.run)
        audio.play("ui_move" if self.hints.is_thinking else "notice")

    def drop(self) -> None:
        self.hints.drop()
        self.holds_still, self._apology_ticks = False, 0

    def tick(self) -> None:
        play, hints = self.play, self.hints
        self._age += 1
        self._apology_ticks = max(0, self._apology_ticks - 1)
        if hints.ghost:
            hints.ghost.step()
            x, y = play.stage.to_screen(hints.ghost.world.hero.px / UNIT, hints.ghost.world.hero.py / UNIT)
            if not (0 <= x <= play.window.width and 0 <= y <= play.window.height) and self.holds_still:
                hints.ghost.restart()
        if hints.has_answer:
            advice = hints.take_answer(play.attempt.run)
            if isinstance(advice, Lost):
                self._tell(advice)
            elif advice:
                audio.play("notice")
            elif not hints.is_thinking:
                audio.play("ui_deny")
                self._apology_ticks = _APOLOGY_TICKS

    def _tell(self, lost: Lost) -> None:
        play, title = self.play, "No way to win"
        why = loss_in_words(play.world, lost.reason, play.stage.hides)
        if lost.rewind is None:
            play.app.push(
                Confirm(
                    play.app, title, f"{why}\nNo earlier moment was found to win from.", play.retry, "Retry", "Play on"
                )
            )
            return
        tick = lost.rewind.tick
        seconds = math.ceil((play.world.tick - tick) / TICKS_PER_SECOND)
        when = f"{seconds} second{'s' * (seconds != 1)} ago" if tick else "the start"

        def rewind() -> None:
            self._rewind_to(tick)
            self.hints.resume_from(play.attempt.run, lost)
            self.holds_still = True

        text = f"{why}\nIt can still be won from {when}."
        play.app.push(Confirm(play.app, title, text, rewind, "Rewind", "Play on", is_offer=True))

    def readings(self) -> tuple[Reading, ...]:
        hints, play = self.hints, self.play
        still = [Reading("icon_pause", "Move to go on", theme.MUTED)] if self.holds_still else []
        if hints.is_thinking:
            return (Reading("icon_hint", "Thinking" + "." * (1 + self._age // 20 % 3), theme.COOL), *still)
        if hints.hint:
            goal = Reading("icon_hint", goal_in_words(play.world, hints.hint.errand.goal), theme.COOL)
            return (goal, Reading("", _OFFERS[hints.detail], input=play.app.controls.input_for(Action.HINT)), *still)
        return (Reading("icon_hint", NO_HINT, theme.AMBER), *still) if self._apology_ticks or still else ()

    def marks(self) -> HintMarks | None:
        """A goal that is out of sight is marked where the way to it is last seen."""
        hint, ghost, world, hides = self.hints.hint, self.hints.ghost, self.play.world, self.play.stage.hides
        if hint is None:
            return None
        goal, way = hint.errand.goal, [_centre(world, cell) for cell in hint.errand.way]
        prey = ((actor.px / UNIT, actor.py / UNIT) for actor in world.actors if actor.id == goal.actor)
        pushed = (_centre(world, cell) for cell, index in world.boulders.items() if index == goal.piece)
        spot = next(prey, None) or next(pushed, None) or _centre(world, goal.cell)
        if hides(*spot):
            spot = next((spot for spot in reversed(way) if not hides(*spot)), way[0])
        marks = HintMarks(spot, _centre(world, goal.to) if goal.verb == "push" else None)
        if self.hints.detail >= Detail.WAY:
            marks.way = way[self._place_on(hint, world) :]
        if ghost:
            marks.ghost, marks.ghost_opacity = ghost.world, ghost.opacity
        return marks

    def _place_on(self, hint: Hint, world: World) -> int:
        """The dots that he has walked over go out."""
        place = self._walked[1] if self._walked[0] is hint else 0
        ahead = hint.errand.way[place : place + _LOOK_AHEAD]
        self._walked = hint, place + (ahead.index(world.hero.cell) if world.hero.cell in ahead else 0)
        return self._walked[1]


def _centre(world: World, cell: int) -> Spot:
    x, y = world.board.xy(cell)
    return x + 0.5, y + 0.5


class HintPlates(Marker):
    """Under the top bar, or over the bottom plates while the hero is up there. It makes way for a sign."""

    readings: tuple[Reading, ...] = ()

    def __init__(self, field: Box, giver: HintGiver) -> None:
        super().__init__(field.inset(2, theme.GAP))
        self._giver = giver

    def follow(self, world: World, stage: Stage) -> None:
        size, room = size_on_plates(self.app.text_size), self.field.width
        readings = self._giver.readings() if self.manager.is_on_top else ()
        while len(readings) > 1 and gauges.chips_width(readings) > room:
            readings = readings[:-1]
        readings = gauges.enlarged(readings, size, room)
        self.visible = bool(readings)
        if self.visible and (readings, row := self._row(stage)) != (self.readings, self.box):
            self.readings, self.box = readings, row
            self.trigger_render()

    def _row(self, stage: Stage) -> Box:
        is_hero_high = self._in_ui(*stage.hero_on_screen)[1] < self.field.y + 3 * PLATE_HEIGHT
        sign = self._giver.play.hud.sign
        row = (self.field.cut_bottom if is_hero_high else self.field.cut_top)(PLATE_HEIGHT)[0]
        if sign.visible and row.overlaps(sign.box):
            return row._replace(y=sign.box.y - PLATE_HEIGHT - 2 if is_hero_high else sign.box.bottom + 2)
        return row

    def paint(self, canvas: Canvas) -> None:
        # The dots of "Thinking..." must not make the row jitter.
        steady = tuple(reading._replace(text=reading.text.rstrip(".")) for reading in self.readings)
        spare = max(0, canvas.box.width - gauges.chips_width(steady)) // 2
        gauges.paint_chips(canvas, self.readings, canvas.box.cut_left(spare)[1])


class HintPointer(Pointer):
    sprite = "hint_pointer"

    def follow(self, world: World, stage: Stage) -> None:
        self.visible = stage.hint is not None
        if stage.hint:
            self.point_at(*stage.hint.goal, stage.scene.effects.now, stage)
