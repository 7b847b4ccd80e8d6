"""The guard's mind."""

from game.levels.picture import WHITE
from game.rules.events import EventKind
from game.stage.drawing.bursts import swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import AMBER, RED
from game.stage.drawing.particles import Burst
from game.stage.looks.base import MindLook


class GuardLook(MindLook):
    mind = "guard"
    watches = True


EFFECTS = {
    EventKind.SUSPECT: Effect((Burst(3, (AMBER,), 1.5, jump=3, size=1),)),
    EventKind.SPOTTED: Effect((swirl(RED, WHITE),), shake=1.2, light=3),
}
