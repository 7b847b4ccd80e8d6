"""Turns a battle's events into timed lines, and plays them. It decides nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import assert_never

from game.rules.battle import Element, Encounter, Event, Side
from game.rules.battle.events import Attacked, Captured, Earned, Fainted, Hit, Learned, LevelledUp, Missed, Stalled

FADE_SECONDS = 0.16


class Act(Enum):
    """What the scene shows during a line."""

    REST = auto()
    ENTER = auto()
    ATTACK = auto()
    HIT = auto()
    DODGE = auto()
    FAINT = auto()
    CAPTURE = auto()
    CHEER = auto()


@dataclass(frozen=True)
class Condition:
    """What the plates show of one side."""

    level: int
    health: int
    is_present: bool = True


@dataclass(frozen=True)
class Beat:
    text: str
    seconds: float
    act: Act = Act.REST
    side: Side = Side.OURS  # Who acts, or is acted on.
    sound: str | None = None
    element: Element = Element.NORMAL
    is_heavy: bool = False


class BattlePlayback:
    def __init__(self, battle: Encounter) -> None:
        self.battle = battle
        self.creatures = {Side.OURS: battle.ours, Side.FOE: battle.foe}
        self.before = {side: Condition(it.level, it.stats.health) for side, it in self.creatures.items()}
        self.after = dict(self.before)  # Once this beat is over.
        self._beats = self._script()
        self.beat = next(self._beats)
        self.age = 0.0
        self.is_over = False

    @property
    def progress(self) -> float:
        return min(1.0, self.age / self.beat.seconds)

    @property
    def opacity(self) -> float:
        """Of the line, which fades in and out."""
        return max(0.0, min(1.0, self.age / FADE_SECONDS, (self.beat.seconds - self.age) / FADE_SECONDS))

    def health(self, side: Side) -> int:
        """It drains during the first half of a hit."""
        before, after = self.before[side].health, self.after[side].health
        return round(before + (after - before) * min(1.0, 2 * self.progress))

    def advance(self, seconds: float) -> list[Beat]:
        """Returns the beats that began."""
        self.age += seconds
        begun = []
        while self.age >= self.beat.seconds and not self.is_over:
            self.before = dict(self.after)
            if beat := next(self._beats, None):
                self.age -= self.beat.seconds
                self.beat = beat
                begun.append(beat)
            else:
                self.is_over = True
        return begun

    def _name(self, side: Side) -> str:
        name = self.creatures[side].species.name
        return name if side is Side.OURS else f"Wild {name}"

    def _script(self) -> Iterator[Beat]:
        foe = self.battle.foe
        yield Beat(f"A wild {foe.species.name} appears!", 1.6, Act.ENTER, Side.FOE, "battle_start")
        if foe.shiny:
            yield Beat("Look at those colours. It is shiny!", 1.8, Act.CHEER, Side.FOE, "shiny")
        element = Element.NORMAL
        for event in self.battle.events:
            element = event.move.type if isinstance(event, Attacked) else element
            yield replace(self._beat_for(event), element=element)
        if not self.battle.won:
            yield Beat(f"{self._name(Side.OURS)} has a nap and is as good as new. Nothing is lost.", 2.2)

    def _beat_for(self, event: Event) -> Beat:
        ours = self._name(Side.OURS)
        match event:
            case Attacked(side, move):
                return Beat(f"{self._name(side)} uses {move.name}!", 1.2, Act.ATTACK, side, f"attack_{move.type}")
            case Missed(side):
                return Beat(f"It misses {self._name(side)}!", 1.1, Act.DODGE, side, "miss")
            case Hit(side, effectiveness=0):
                return Beat(f"It has no effect on {self._name(side)}.", 1.3, sound="miss")
            case Hit():
                self.after[event.side] = replace(self.after[event.side], health=event.health)
                heavy, sound = event.critical or event.effectiveness > 1, "critical" if event.critical else None
                return Beat(self._hit_text(event), 1.5 if heavy else 1.2, Act.HIT, event.side, sound, is_heavy=heavy)
            case Stalled():
                return Beat("This is going nowhere. They drop their moves and scuffle!", 2.2)
            case Fainted(side):
                self.after[side] = replace(self.after[side], is_present=False)
                return Beat(f"{self._name(side)} faints!", 1.5, Act.FAINT, side, "faint")
            case Captured():
                return Beat(self._capture_text(event), 2.4, Act.CAPTURE, Side.FOE, "capture")
            case Earned(experience):
                return Beat(f"{ours} earns {experience:,} experience.", 1.6)
            case LevelledUp(level):
                self.after[Side.OURS] = replace(self.after[Side.OURS], level=level)
                return Beat(f"{ours} grows to level {level}!", 1.6, Act.CHEER, sound="level_up")
            case Learned(move):
                return Beat(f"{ours} learns {move.name}!", 1.8, Act.CHEER, sound="notice")
            case _:
                assert_never(event)

    def _hit_text(self, hit: Hit) -> str:
        remarks = {"A critical hit!": hit.critical, "A weak spot!": hit.effectiveness > 1}
        remarks["It resists."] = hit.effectiveness < 1
        said = [remark for remark, applies in remarks.items() if applies]
        return " ".join([*said, f"{self._name(hit.side)} takes {hit.damage} damage."])

    def _capture_text(self, captured: Captured) -> str:
        foe = self.battle.foe
        caught = f"You caught {foe.species.name} at level {foe.level}!"
        if captured.is_new:
            return f"{caught} It joins your collection."
        if captured.is_kept:
            return f"{caught} It is stronger, and takes the place of yours."
        if captured.adds_shine:
            return f"{caught} You keep your stronger one, which turns shiny."
        return f"{caught} Yours is at least as strong, so you keep yours."
