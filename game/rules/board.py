"""The part of a world that never changes, shared by all its copies: a level laid out for one seed.

A cell is the number `y * stride + x`. The stride is one more than the width, and two spare rows follow the last, all
wall. With negative indices wrapping round, every neighbour of a real cell can be read with no bounds check.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from game.rules.declaration import KINDS, Kind, Props, squash
from game.rules.geometry import HALF, STEPS, UNIT, Cell, Step
from game.rules.hero import MASTER_KEY
from game.rules.layout import lay_out, wholes
from game.rules.level import Level, Thing
from game.rules.links import Link
from game.rules.traits import (
    Barrier,
    Breakable,
    Carries,
    Changes,
    Force,
    Grants,
    HasTraits,
    Hurts,
    Listener,
    Lock,
    Moves,
    OneWay,
    Opens,
    Pushable,
    Releases,
    Shoots,
    Slippery,
    Switch,
    Trait,
    WayOut,
    WorkedBy,
)

_FIXED = {OneWay, Carries, Slippery, Listener}


@dataclass(frozen=True, slots=True, eq=False)
class Piece(HasTraits):
    """A thing on the board, where it starts."""

    index: int
    kind: Kind
    name: str
    x: int
    y: int
    cell: int
    props: Props
    source: int  # see `Thing.source`
    traits: Mapping[type[Trait], Trait] = field(default_factory=dict)


class Board:
    def __init__(self, level: Level, seed: int) -> None:
        self.level = level
        self.seed = seed
        self.stride = level.width + 1
        self.steps = tuple(map(self.offset, STEPS))
        self.step_of = dict(zip(self.steps, STEPS, strict=True))
        things = lay_out(level, seed)
        self.pieces = tuple(
            Piece(index, KINDS[t.kind], t.kind, t.x, t.y, self.cell(t.x, t.y), t.props, t.source, t.traits)
            for index, t in enumerate(things)
        )
        self.at: dict[int, tuple[Piece, ...]] = {}
        self._named: dict[str, list[Piece]] = defaultdict(list)
        for piece in self.pieces:
            self.at[piece.cell] = (*self.at.get(piece.cell, ()), piece)
            self._named[piece.name].append(piece)
        self._having: dict[type[Trait], list[Piece]] = defaultdict(list)
        for piece in self.named(*KINDS):
            for trait in piece.traits:
                self._having[trait].append(piece)
        self.flags = self._starting_flags()
        self.exits = self.having(WayOut)
        self.plate_cells = _cells(s for s in self.having(Switch) if s[Switch].by is WorkedBy.WEIGHT)
        self.has_gold_key = any(piece[Grants].key == MASTER_KEY for piece in self.having(Grants))
        self.most_score = sum(piece[Grants].score for piece in self.having(Grants))
        self.counts_coins = any(piece[WayOut].opens is Opens.COINS for piece in self.exits)
        self._stretched = self._stretched_things(things)
        self.switches_of, self.listeners_of = self._wiring()
        self.switches_wanted = {piece.index: self._wanted(piece) for piece in self.having(Listener)}
        self.health_triggers = [switch for switch in self.having(Switch) if switch[Switch].watches]
        # Most boards have none of these cells, and then pay nothing for them.
        self.steering = _cells([*self._hooking("steer"), *self.having(Carries), *self.having(Slippery)])
        self.arrows = _cells([*self.having(OneWay), *self.having(Carries)])
        self.floors = self.steering | self.arrows
        # Where one piece alone is the floor for good, there is no need to look each time.
        lone = (pieces for cell in self.floors if len(pieces := [p for p in self.at[cell] if not p.has(Pushable)]) == 1)
        self.fixed_floors = {
            pieces[0].cell: pieces
            for pieces in lone
            if pieces[0].traits.keys() <= _FIXED and not pieces[0].kind.own_hooks
        }
        stinging = [piece for piece in self.having(Hurts) if piece[Hurts].actors]
        self.heeding = _cells([*self._hooking("on_enter", "on_leave", "on_stand"), *stinging])
        self.has_bolt_targets = any(Force.BOLT in piece[Breakable].by for piece in self.having(Breakable)) or any(
            piece[Switch].by is WorkedBy.FLAME for piece in self.having(Switch)
        )
        self.salvos: dict[int, dict[int, list[Piece]]] = {}  # by period, and then by the tick in it
        for piece in self.having(Shoots):
            period = piece[Shoots].period
            self.salvos.setdefault(period, {}).setdefault(-piece[Shoots].phase % period, []).append(piece)

    def cell(self, x: int, y: int) -> int:
        return y * self.stride + x

    def offset(self, step: Step) -> int:
        return step[1] * self.stride + step[0]

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.stride, cell // self.stride

    def centre(self, cell: int) -> tuple[int, int]:
        return cell % self.stride * UNIT + HALF, cell // self.stride * UNIT + HALF

    def apart(self, cell: int, other: int) -> int:
        """In straight steps, with nothing in the way."""
        (x, y), (to_x, to_y) = self.xy(cell), self.xy(other)
        return abs(to_x - x) + abs(to_y - y)

    def named(self, *names: str) -> list[Piece]:
        return [piece for name in names for piece in self._named.get(name, ())]

    def having(self, trait: type[Trait]) -> list[Piece]:
        """By class, in the order of `KINDS`. The list is shared."""
        return self._having.get(trait, [])

    def pointed_at(self, link: Link | None) -> tuple[Piece, ...]:
        is_inside = link is not None and self.level.contains(link.x, link.y)
        return self.at.get(self.cell(link.x, link.y), ()) if link and is_inside else ()

    def watched_by(self, switch: Piece) -> list[Piece]:
        link = switch[Switch].watches
        return _best(link, [p for p in self.pointed_at(link) if p.has(Releases) and p[Releases].is_itself])

    def changed_by(self, phase: Piece) -> list[Piece]:
        link = phase[Changes].link
        return _best(link, [p for p in self.pointed_at(link) if p.has(Releases) and not p[Releases].is_soldier])

    def cells_of(self, piece: Piece) -> Sequence[Piece]:
        """A switch, door or exit that `fills` its rectangle is a piece in each cell, and they act as one."""
        return self._stretched.get(piece) or (piece,)

    def count_switches(self, indices: Iterable[int]) -> int:
        """A stretched one counts once, unless its cells are taken one by one."""
        pieces = map(self.pieces.__getitem__, indices)
        return len({p if p[Switch].by is WorkedBy.REMOVAL else self.cells_of(p)[0] for p in pieces})

    def arrival(self, piece: Piece) -> int | None:
        """Where a piece that `Moves` the hero puts him, if that is on the map."""
        moves = piece.trait(Moves)
        if moves and moves.to:
            x, y = moves.to.x, moves.to.y
        elif moves and moves.by:
            x, y = piece.x + moves.by[0], piece.y + moves.by[1]
        else:
            return None
        return self.cell(x, y) if self.level.contains(x, y) else None

    def _stretched_things(self, things: Sequence[Thing]) -> dict[Piece, list[Piece]]:
        joinable = sorted(piece.index for trait in (Switch, Lock, WayOut) for piece in self.having(trait))
        found = ([self.pieces[joinable[place]] for place in whole] for whole in wholes([things[i] for i in joinable]))
        return {part: whole for whole in found for part in whole}

    def _wanted(self, listener: Piece) -> int:
        needs = listener[Listener].needs
        if isinstance(needs, int):
            return needs
        return max(1, self.count_switches(self.switches_of[listener.index])) if needs == "all" else 1

    def _hooking(self, *hooks: str) -> list[Piece]:
        return self.named(*(name for name in self._named if not KINDS[name].own_hooks.isdisjoint(hooks)))

    def _starting_flags(self) -> "bytes | array[int]":
        """A byte a cell, or four where a piece needs a higher bit."""
        width, terrain, wall = self.level.width, self.level.terrain, bytes([Cell.WALL])
        flags = bytearray(wall.join(terrain[row : row + width] for row in range(0, len(terrain), width)))
        flags += wall * (2 * self.stride + 1)
        barriers = [(piece.cell, piece[Barrier].bits) for piece in self.having(Barrier)]
        cells = array("I", iter(flags)) if any(bits > 0xFF for _, bits in barriers) else flags
        for cell, bits in barriers:
            cells[cell] |= bits
        return bytes(cells) if isinstance(cells, bytearray) else cells

    def _wiring(self) -> tuple[dict[int, frozenset[int]], dict[int, list[Piece]]]:
        by_colour: dict[str, list[Piece]] = defaultdict(list)
        for switch in self.having(Switch):
            if switch[Switch].color:
                by_colour[switch[Switch].color].append(switch)
        switches_of: dict[int, frozenset[int]] = {}
        listeners_of: dict[int, list[Piece]] = defaultdict(list)
        for listener in self.having(Listener):
            link, colour = listener[Listener].link, listener[Listener].color
            switches = _best(link, [p for p in self.pointed_at(link) if p.has(Switch)]) if link else by_colour[colour]
            switches = [part for switch in switches for part in self.cells_of(switch)] if link else switches
            switches_of[listener.index] = frozenset(switch.index for switch in switches)
            for switch in switches:
                listeners_of[switch.index].append(listener)
        return switches_of, dict(listeners_of)


def _best(link: Link | None, there: list[Piece]) -> list[Piece]:
    """Of the pieces in a link's cell, those of its class, or else all."""
    return [piece for piece in there if link and squash(piece.name) == link.kind] or there


def _cells(pieces: Iterable[Piece]) -> frozenset[int]:
    return frozenset(piece.cell for piece in pieces)
