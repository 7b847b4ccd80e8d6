"""What each medal asks, and how near this attempt is, for the pause menu."""

from typing import NamedTuple

from game.rules import World
from game.rules.result import medals_on_offer
from game.rules.traits import Grants
from game.views import lettering, theme
from game.views.canvas import Canvas
from game.views.medals import MEDAL_BADGES

GOAL_HEIGHT = 2 * theme.LINE


class Goal(NamedTuple):
    medal: str
    asks: str
    standing: str
    color: theme.Color
    is_held: bool  # from an earlier win


def goals_of(world: World, held: frozenset[str]) -> list[Goal]:
    par, coins = world.level.settings.par, [piece for piece in world.board.having(Grants) if piece[Grants].score]
    taken = sum(piece.index in world.gone for piece in coins)
    mishap = "Spotted" if world.spotted else "A soldier has fallen" if world.soldiers_lost else ""
    lost = f"{world.hits} {'life' if world.hits == 1 else 'lives'} lost"
    told = {
        "par": (f"Win in {lettering.clock(par)}", f"{lettering.clock(world.tick)} so far", world.tick <= par),
        "coins": ("Take every coin", f"{taken} of {len(coins)}", True if taken == len(coins) else None),
        "unhurt": ("Lose no life", lost if world.hits else "None lost so far", not world.hits),
        "unseen": ("Stay unseen, lose no soldier" if world.soldiers + world.soldiers_lost else "Stay unseen",
                   mishap or "Unseen so far", not mishap),
    }  # fmt: skip
    colors = {True: theme.GOOD, False: theme.BAD, None: theme.MUTED}
    return [Goal(medal, *told[medal][:2], colors[told[medal][2]], medal in held) for medal in medals_on_offer(world)]


def paint_goal(goal: Goal, canvas: Canvas) -> None:
    """A medal that this attempt has missed is dim, and one that is already won has a tick."""
    slot, rest = canvas.box.cut_left(theme.ICON, theme.GAP)
    canvas.icon(MEDAL_BADGES[goal.medal].icon, slot, dim=goal.color == theme.BAD and not goal.is_held)
    if goal.is_held:
        canvas.icon("icon_tick", slot.moved(3, 5))
    top, bottom = rest.rows(2)
    canvas.text(goal.asks, top)
    canvas.text(goal.standing, bottom, goal.color)
