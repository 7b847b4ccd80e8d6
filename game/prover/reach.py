"""Every cell that the hero could ever stand in, and maybe more. An exit outside it is truly out of reach.

Each doubt is settled in the hero's favour: nothing hurts, time stands still, and a boulder or monster goes anywhere
that walls let it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.prover.certainties import comes_too_late, giants_in_range, impassable_portals
from game.prover.deadline import Deadline
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.things.exits import needs
from game.rules.things.portal import destination
from game.rules.world import World

_MOST_STATES = 3000


@dataclass
class Region:
    """Where he can walk, and the pieces that he has met."""

    cells: set[int] = field(default_factory=set)
    met: set[Piece] = field(default_factory=set)
    exits: set[Piece] = field(default_factory=set)
    doors: set[tuple[int, Piece]] = field(default_factory=set)  # each shut door, and the cell before it


@dataclass(frozen=True)
class Choices:
    """Which doors have had a key spent on them, and which levers are on."""

    opened: frozenset[Piece] = frozenset()
    pulled: frozenset[Piece] = frozenset()


class Reach:
    def __init__(self, world: World, deadline: Deadline) -> None:
        self.world, self.board, self.deadline = world, world.board, deadline
        board = world.board
        self.rollable = self._rollable()
        self.impassable = impassable_portals(world)
        self._giants = {} if world.level.settings.bombs else giants_in_range(board, deadline)
        movers = board.named("monster", "soldier", "spawner")
        roamed = self.spread([m.cell for m in movers if m.props["speed"]]) if board.plate_cells else set()
        self.weighable = self.rollable | roamed | {mover.cell for mover in movers}
        # Whatever stands in a gate holds it open, so with anything that moves, a lever once pulled may as well stay on.
        self.gates_can_jam = bool(movers or world.boulders or world.level.settings.bombs)
        self.all = self._flood(world.hero.cell, set(), None)

    def spread(self, cells: list[int]) -> set[int]:
        """All that walls alone do not cut off from these cells."""
        reached, flags = set(cells), self.board.flags
        for cell in (queue := list(reached)):
            self._tick(len(reached))
            for onward in (cell + offset for offset in self.board.steps):
                if onward not in reached and not flags[onward] & Cell.WALL:
                    reached.add(onward)
                    queue.append(onward)
        return reached

    def exits_by_choices(self) -> set[Piece] | None:
        """The exits in reach when keys are counted and levers are on or off. None if there are too many ways."""
        found: set[Piece] = set()
        queue = [(self.world.hero.cell, frozenset[Piece](), Choices())]
        seen = set(queue)
        for anchor, met, choices in queue:
            if len(seen) > _MOST_STATES:
                return None
            self.deadline.check()
            region = self._flood(anchor, set(met), choices)
            found |= region.exits
            if found == self.all.exits:
                break
            known = frozenset(piece for piece in region.met if piece.name in ("key", "giant", "trigger", "lever"))
            onward = [
                (cell, known, Choices(choices.opened | {door}, choices.pulled))
                for cell, door in region.doors
                if _count(known, "key", door.props["color"]) > _count(choices.opened, "door", door.props["color"])
            ] + [
                (lever.cell, known, Choices(choices.opened, choices.pulled ^ {lever}))
                for lever in known
                if lever.name == "lever" and lever.cell in region.cells and not self.gates_can_jam
            ]
            queue += [state for state in onward if state not in seen]
            seen.update(onward)
        return found

    def obstacle(self, cell: int, side: int, region: Region, choices: Choices | None = None) -> Piece | str | None:
        """What keeps him from stepping from `side` into `cell`: a piece, "wall", "pit", or nothing."""
        flags = self.board.flags[cell]
        if flags & Cell.WALL:
            return "wall"
        if flags & Cell.PIT and cell not in self.rollable:
            return "pit"
        for piece in self.board.at.get(cell, ()):
            if not self._gives_way(piece, side, region, choices):
                return piece
        return None

    def _gives_way(self, piece: Piece, side: int, region: Region, choices: Choices | None) -> bool:
        match piece.name:
            case "crate":
                return self.world.level.settings.bombs or not region.met.isdisjoint(self._giants[piece.cell])
            case "boulder":
                behind = 2 * piece.cell - side
                return not self.board.flags[behind] & Cell.WALL or len(self.board.at[piece.cell]) > 1
            case "door" if choices is not None and piece.props["color"] != "gold":
                return piece in choices.opened or self.is_shared(piece)
            case "door":
                return _count(region.met, "key", piece.props["color"]) > 0 or self.is_shared(piece)
            case "gate":
                return self._may_be_open(piece, side, region, choices) or self.is_shared(piece)
            case "exit" | "secret_exit":
                return self.may_open(piece, region) or self.is_shared(piece)
        return True

    def is_shared(self, piece: Piece) -> bool:
        """Two bars in one cell: either one opening frees it."""
        return sum(bool(other.kind.fills & Cell.BARRED) for other in self.board.at[piece.cell]) > 1

    def may_open(self, way_out: Piece, region: Region) -> bool:
        match needs(self.world, way_out):
            case "key":
                return _count(region.met, "key", "gold") > 0
            case "cleared":
                return self.is_armed(region) or not self.world.actors
        return True

    def is_armed(self, region: Region) -> bool:
        settings = self.world.level.settings
        allies = self.board.named("soldier") or any(piece.name == "giant" for piece in region.met)
        return settings.bombs or settings.fire or bool(allies)

    def _may_be_open(self, gate: Piece, side: int, region: Region, choices: Choices | None) -> bool:
        switches = [self.board.pieces[index] for index in self.board.switches_of[gate.index]]
        exact = None if self.gates_can_jam else choices
        if gate.props["inverted"]:
            return exact is None or exact.pulled.isdisjoint(switches)
        for switch in switches:
            if switch.name == "plate":
                is_on = switch.cell in self.weighable or switch.cell == side
            elif switch.name == "lever":
                is_on = switch in (region.met if exact is None else exact.pulled)
            else:
                is_timed = switch.props["after"] and not comes_too_late(self.world, switch)
                is_on = switch in region.met or bool(is_timed or switch.props["monster"])
            if is_on:
                return True
        return False

    def _flood(self, anchor: int, met: set[Piece], choices: Choices | None) -> Region:
        region = Region({anchor}, met)
        at, flags = self.board.at, self.board.flags
        region.met.update(_notable(at.get(anchor, ())))
        queue, waiting = [anchor], set[int]()
        while queue:
            known = len(region.met)
            for cell in queue:
                self._tick(len(region.cells))
                is_near_a_piece = cell in at
                for offset in self._steps_from(cell):
                    onward = cell + offset
                    if onward in at or flags[onward] & Cell.PIT:
                        is_near_a_piece = True
                    elif onward not in region.cells and not flags[onward] & Cell.WALL:
                        region.cells.add(onward)
                        queue.append(onward)
                if is_near_a_piece:
                    waiting.add(cell)
                    queue += self._step_among_pieces(cell, region, choices)
            # What he has met since may open what stopped him before.
            queue = list(waiting) if len(region.met) > known else []
        return region

    def _steps_from(self, cell: int) -> tuple[int, ...]:
        return () if cell in self.impassable else self.board.steps

    def _step_among_pieces(self, cell: int, region: Region, choices: Choices | None) -> list[int]:
        free = []
        for offset in self._steps_from(cell):
            obstacle = self.obstacle(cell + offset, cell, region, choices)
            if obstacle is None:
                free.append(offset)
            elif isinstance(obstacle, Piece) and obstacle.name == "door":
                region.doors.add((cell, obstacle))
        # Walking diagonally, he can pass right over a corner and enter neither cell beside it.
        corners = [cell + one + other for one in free for other in free if abs(one) < abs(other)]
        targets = [cell + offset for offset in free]
        targets += [corner for corner in corners if self.obstacle(corner, cell, region, choices) is None]
        entered = []
        for target in targets + self._arrivals(self.board.at.get(cell, ())):
            if target in region.cells and target != self.world.hero.cell:
                continue
            pieces = self.board.at.get(target, ())
            region.met.update(_notable(pieces))
            ways_out = [piece for piece in pieces if piece.name in ("exit", "secret_exit")]
            region.exits.update(ways_out)
            if not ways_out and target not in region.cells:
                region.cells.add(target)
                entered.append(target)
        return entered

    def _arrivals(self, pieces: tuple[Piece, ...]) -> list[int]:
        cells = [destination(self.world, piece) for piece in pieces if piece.name == "portal"]
        return [cell for cell in cells if cell is not None and not self.board.flags[cell] & Cell.WALL]

    def _rollable(self) -> set[int]:
        reached, flags = set(self.world.boulders), self.board.flags
        for cell in (queue := list(reached)):
            self._tick(len(reached))
            for offset in self.board.steps:
                if cell + offset not in reached and not (flags[cell + offset] | flags[cell - offset]) & Cell.WALL:
                    reached.add(cell + offset)
                    queue.append(cell + offset)
        return reached

    def _tick(self, progress: int) -> None:
        if progress % 1024 == 0:
            self.deadline.check()


def _notable(pieces: tuple[Piece, ...]) -> list[Piece]:
    return [piece for piece in pieces if piece.name in ("key", "giant", "trigger", "lever", "plate")]


def _count(pieces: Iterable[Piece], name: str, colour: str) -> int:
    return sum(piece.name == name and piece.props["color"] == colour for piece in pieces)
