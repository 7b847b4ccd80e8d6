"""Plays the puzzle's moves under the real rules, which turns them into inputs."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.prover.solve.grid import number_of
from game.prover.solve.moves import Move, Moves
from game.prover.solve.work import Work
from game.prover.standards import SLACK_TICKS, Standard, falls_short
from game.rules.board import Piece
from game.rules.buttons import IDLE, Buttons
from game.rules.geometry import SPEED, STOPS_FEET, TICKS_PER_CELL
from game.rules.inputs import MOST_TICKS
from game.rules.pushing import is_drifting
from game.rules.step import step
from game.rules.traits import Hurts
from game.rules.world import World

_PATIENCE = 4 * TICKS_PER_CELL  # for one step
_LONGEST_WAIT = 600  # ticks


class Goal(NamedTuple):
    """One thing to do. All the pushes that one boulder gets in a row are one goal."""

    verb: Literal["push", "open", "enter"]
    piece: Piece
    cell: int  # where the piece is
    to: int  # where a push leaves it
    ticks: int  # how many of the inputs it takes to get this far


class ThwartedError(Exception):
    """The real rules did something that the model did not."""


class Acting:
    def __init__(self, world: World, moves: Moves, least: Standard, work: Work) -> None:
        self.world, self._moves, self._least, self._work = world.copy(), moves, least, work
        self.held: list[Buttons] = []
        self.goals: list[Goal] = []

    def play(self, way: list[Move]) -> None:
        for move in way:
            if move.offset:
                self._walk_to(move.source)
                self._make(move)
                self.come_to_rest()
            else:
                self._tick(IDLE)

    def come_to_rest(self) -> None:
        """Waits until neither the hero nor a boulder is sliding."""
        world, ice = self.world, self._moves.plan.ice_cells
        for _ in range(_LONGEST_WAIT):
            if world.exit or not (is_drifting(world) or (world.hero.heading and 1 << world.hero.cell & ice)):
                return
            self._tick(IDLE)

    def _walk_to(self, end: int) -> None:
        moves = self._moves
        if end != 1 << self.world.hero.cell:
            state = moves.state_of(self.world)
            plain, plates = moves.plain(state), moves.plan.plates & moves.clear(state)
            route = moves.grid.route(state.hero, end, plain) or moves.grid.route(state.hero, end, plain | plates)
            if not route:
                raise ThwartedError
            for offset in route:
                self._step(offset)

    def _make(self, move: Move) -> None:
        world = self.world
        cell = number_of(move.source) + move.offset
        piece = self._moves.plan.pieces.get(1 << cell)
        if cell in world.boulders:
            boulder = world.board.pieces[world.boulders[cell]]
            self._hold(move.offset, lambda: world.boulders.get(cell) != boulder.index)
            first = self.goals.pop().cell if self.goals and self.goals[-1].piece is boulder else cell
            self.goals.append(Goal("push", boulder, first, cell + move.offset, len(self.held)))
        elif piece and world.blocks_hero(cell):
            self._hold(move.offset, lambda: piece.index in world.gone or piece.index in world.on)
            self.goals.append(Goal("open", piece, cell, cell, len(self.held)))
        else:
            is_there = piece and piece.index not in world.gone
            self._step(move.offset)
            if piece and is_there and 1 << cell & self._moves.plan.landmarks:
                self.goals.append(Goal("enter", piece, cell, cell, len(self.held)))

    def _step(self, offset: int) -> None:
        """Into the next cell, and on to its centre."""
        world, hero = self.world, self.world.hero
        left, cell = hero.cell, hero.cell + offset
        self._await_traps(cell)
        self._hold(offset, lambda: hero.cell != left)
        (px, py), (dx, dy) = world.board.centre(cell), self._step_of(offset)

        def is_there() -> bool:
            return hero.cell != cell or max((px - hero.px) * dx, (py - hero.py) * dy) < SPEED // 2

        self._hold(offset, lambda: bool(world.exit) or is_there())

    def _await_traps(self, cell: int) -> None:
        world = self.world
        traps = [piece[Hurts] for piece in world.pieces_at(cell) if piece.has(Hurts) and piece[Hurts].period]
        inside = range(TICKS_PER_CELL // 2 - SLACK_TICKS, TICKS_PER_CELL * 3 // 2 + SLACK_TICKS + 1)
        for wait in range(_LONGEST_WAIT if traps and not world.flags(cell) & STOPS_FEET else 0):
            if not any(trap.is_up(world.tick + wait + tick) for trap in traps for tick in inside):
                for _ in range(wait):
                    self._tick(IDLE)
                return

    def _step_of(self, offset: int) -> tuple[int, int]:
        board = self.world.board
        down = board.step_of[offset][1] if offset in board.step_of else 1 if offset > 0 else -1
        return offset - down * board.stride, down

    def _hold(self, offset: int, is_done: Callable[[], bool]) -> None:
        across, down = self._step_of(offset)
        buttons = Buttons(down < 0, down > 0, across < 0, across > 0)
        for _ in range(_PATIENCE):
            if is_done():
                return
            self._tick(buttons)
        raise ThwartedError

    def _tick(self, buttons: Buttons) -> None:
        world = self.world
        if world.outcome != "playing" or world.tick >= MOST_TICKS:
            raise ThwartedError
        step(world, buttons)
        self.held.append(buttons)
        self._work.spend(0)  # A win that has been found is played whatever it costs, but for the deadline.
        if not world.exit and falls_short(world, self._least):
            raise ThwartedError
