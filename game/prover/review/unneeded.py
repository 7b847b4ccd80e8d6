"""Looks for wins that do without something."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.prover.deadline import Deadline
from game.prover.refute.arguments import cut_off
from game.prover.review.uses import Use, parts_of, usable
from game.prover.review.wins import Hunt, Win, main_wins, partway, played
from game.prover.roles import ordinary_exits
from game.prover.variants import with_own_board
from game.rules.board import Piece
from game.rules.breaking import pick_up
from game.rules.geometry import TICKS_PER_SECOND, Cell
from game.rules.inputs import Inputs
from game.rules.traits import Grants, Lock, Power, Pushable
from game.rules.world import World

_WORK = 1200
_LEAD_TICKS = 4 * TICKS_PER_SECOND


def find_shortcuts(start: World, known: Sequence[Win], deadline: Deadline) -> tuple[list[Win], list[Use]]:
    """New wins that each leave something unused, and the things that there was no time to try."""
    wins, found, untried = main_wins(start, known), list[Win](), list[Use]()
    waiting = usable(start)
    while waiting := [use for use in waiting if all(use in win.used for win in (*wins, *found))]:
        use, share = waiting.pop(0), deadline.share(min(1, 3 / (len(waiting) + 1)))
        tried = (played(start, inputs) for inputs in _attempts(start, wins[0], use, share))
        if win := next((win for win in tried if win and use not in win.used), None):
            found.append(win)
        elif share.seconds_left <= 0:
            untried.append(use)
    return found, untried


def _attempts(start: World, guide: Win, use: Use, deadline: Deadline) -> Iterator[Inputs]:
    """From shortly before the known win uses it, which keeps all that it got right till then, and from the start."""
    if deadline.seconds_left <= 0:
        return
    exits, barred = ordinary_exits(start) or start.board.exits, _without(start, use)
    if len(cut_off(barred, exits, deadline)) == len(exits):
        return
    later, lead = partway(start, guide, guide.used[use] - _LEAD_TICKS)
    if start.actors and lead:
        hunt = Hunt(_without(later, use), exits, deadline, _WORK)
        yield from (lead + inputs for inputs in hunt.wins())
    yield from Hunt(barred, exits, deadline, _WORK).wins()


def _without(world: World, use: Use) -> World:
    """A world in which it cannot be used. Monsters may walk differently there, so a win proves nothing yet."""
    twin = with_own_board(world)
    board = twin.board
    if isinstance(use, Power):
        board.level = replace(board.level, settings=replace(board.level.settings, **{use.value: False}))  # type: ignore[arg-type]
        return twin
    for part in parts_of(board, board.pieces[use]):
        if part.has(Pushable) and twin.boulders.get(part.cell) == part.index:
            pick_up(twin, part.cell)
        twin.remove(part)
        if not _may_be_walked_over(twin, part):
            board.flags = array("I", iter(board.flags))
            board.flags[part.cell] |= Cell.WALL
            twin.changed = {cell: flags for cell, flags in twin.changed.items() if cell != part.cell}
    return twin


def _may_be_walked_over(world: World, piece: Piece) -> bool:
    """Picking up a spell is no use of it, and nor is picking up a key that has no door."""
    gift = piece.trait(Grants)
    if gift and gift.key:
        return all(door[Lock].key != gift.key for door in world.board.having(Lock))
    return bool(gift and gift.power)
