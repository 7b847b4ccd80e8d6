"""Puts into a designer's words why something is out of reach. The verdict never depends on them."""

from heapq import heappop, heappush

from game.errors import quoted
from game.prover import roles
from game.prover.refute.invariants import comes_too_late
from game.prover.refute.reach import Ground, Reach
from game.prover.roles import name
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_SECOND, Cell
from game.rules.hero import MASTER_KEY
from game.rules.traits import (
    Breakable,
    Carries,
    Fleeting,
    Force,
    Grants,
    Lock,
    Moves,
    OneWay,
    Opens,
    Power,
    Pushable,
    Shutter,
    Switch,
    Unless,
    WayOut,
    WorkedBy,
)
from game.rules.ways_out import needs
from game.rules.wiring import is_wired

_WALL_COST = 1000
_DEEPEST_REASON = 3


def why_not(reach: Reach, wanted: Piece, chain: tuple[Piece, ...] = ()) -> str:
    """`chain` holds what the reason has already spoken of, so that it does not go round in circles."""
    chain = (*chain, wanted)
    world, it = reach.world, name(reach.world, wanted)
    cell, obstacle = _first_obstacle(reach, wanted.cell)
    where = world.level.spell(*reach.board.xy(cell))
    if obstacle is Ground.WALL:
        return f"{it} is inside a wall" if cell == wanted.cell else f"{it} is walled off from the start, as at {where}"
    if obstacle is Ground.PIT:
        return f"{it} is beyond the pit at {where}, and no boulder can fill that"
    blocker = name(world, obstacle)
    if obstacle is wanted and obstacle.has(Breakable):
        return f"{it} must be broken, but {_no_force(reach, obstacle, chain)}"
    if obstacle.has(Breakable):
        return (
            f"{it} is {'under' if cell == wanted.cell else 'behind'} {blocker}, and {_no_force(reach, obstacle, chain)}"
        )
    if obstacle.has(Unless):
        item = obstacle[Unless].item
        gifts = [piece for piece in reach.board.having(Grants) if piece[Grants].item == item]
        if wanted in gifts:
            return f"{it} is itself behind {blocker}"
        return (
            f"{it} is behind {blocker}, which needs {quoted(item)}, and {_no_gift(reach, gifts, quoted(item), chain)}"
        )
    if obstacle.has(Moves):
        return f"the only way to {it} is over {blocker}, which always carries the hero off"
    if obstacle.has(OneWay) or obstacle.has(Carries):
        return f"the only way to {it} is against the arrow of {blocker}"
    if obstacle.has(Pushable):
        return f"{it} is behind the {obstacle.name} at {where}, which cannot be pushed"
    if obstacle.has(Lock):
        colour = obstacle[Lock].key
        if roles.key_of(wanted) == colour:
            is_only = sum(door[Lock].key == colour for door in reach.board.having(Lock)) == 1
            return f"{it} is behind the only {colour} door, at {where}" if is_only else f"{it} is behind {blocker}"
        return f"{it} is behind {blocker}, and {_no_key(reach, colour, chain)}"
    if obstacle.has(Shutter) or obstacle.has(Fleeting):
        return f"{it} is behind {blocker}, and {_no_switch(reach, obstacle, chain)}"
    if not obstacle.has(WayOut):
        return f"{it} is behind {blocker}, which nothing opens"
    if obstacle is not wanted:
        if obstacle not in reach.all.exits:
            return f"{it} is behind {blocker}, which is a wall while it is closed"
        return f"the only way to {it} is through {blocker}, which ends the level first"
    if reach.may_open(wanted, reach.all):
        waits = is_wired(wanted) and wanted.cell != world.hero.cell
        return (
            f"{it} waits for its switch, and {_no_switch(reach, wanted, chain)}"
            if waits
            else not_in_reach(reach, wanted)
        )
    if needs(world, wanted) is Opens.SWITCH:
        return f"{it} opens by a switch, and has none"
    if needs(world, wanted) is Opens.COINS:
        return f"{it} opens when no coin is left, and {_no_gift(reach, reach.coins_missed(reach.all), 'coin', chain)}"
    if needs(world, wanted) is Opens.KEY:
        return f"{it} needs a gold key, and {_no_key(reach, MASTER_KEY, chain)}"
    if shielded := reach.always_shielded():
        return f"{it} opens when no monster is left, but nothing takes the shield from {name(world, shielded)}"
    monster = name(world, reach.board.pieces[world.actors[0].breed.piece])
    return f"{it} opens when no monster is left, but the hero has no bombs, fire or giant to defeat {monster}"


def not_in_reach(reach: Reach, wanted: Piece) -> str:
    start = reach.world.level.spell(*reach.board.xy(reach.world.hero.cell))
    return f"{name(reach.world, wanted)} is not among the cells that the hero can reach from {start}"


def no_order(reach: Reach, way_out: Piece) -> str:
    world, board = reach.world, reach.board
    for colour in dict.fromkeys(door[Lock].key for door in board.having(Lock)):
        doors = [door for door in board.having(Lock) if door[Lock].key == colour]
        if colour != MASTER_KEY and len(doors) > 1:
            cells = " and ".join(world.level.spell(other.x, other.y) for other in doors[:4])
            return (
                f"the {colour} keys run out before {name(world, way_out)}, in whatever order the doors are opened: "
                f"the level has {len(roles.keys(board, colour))} for the {colour} doors at {cells}"
            )
    culprit = name(world, (*roles.levers(board), *board.having(Lock))[0])
    return f"no order of levers and doors, starting with {culprit}, opens the whole way to {name(world, way_out)}"


def in_seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.2f}".rstrip("0").rstrip(".")


def _no_key(reach: Reach, colour: str, chain: tuple[Piece, ...]) -> str:
    return _no_gift(reach, roles.keys(reach.board, colour), f"{colour} key", chain)


def _no_gift(reach: Reach, gifts: list[Piece], what: str, chain: tuple[Piece, ...]) -> str:
    left = [gift for gift in gifts if gift.index not in reach.world.gone]
    if not left:
        return f"no {what} is left" if gifts else f"the level has no {what}"
    if left[0] in chain or len(chain) > _DEEPEST_REASON:
        return f"no {what} is in reach"
    return why_not(reach, left[0], chain)


def _no_force(reach: Reach, piece: Piece, chain: tuple[Piece, ...]) -> str:
    by = piece[Breakable].by
    powers = [power for force, power in ((Force.BLAST, Power.BOMBS), (Force.BOLT, Power.FIRE)) if force in by]
    if spells := [gift for gift in reach.board.having(Grants) if gift[Grants].power in powers]:
        return _no_gift(reach, spells, "spell that breaks it", chain)
    lacks = [f"no {power}" for power in powers]
    if Force.GIANT in by and (not lacks or any(map(roles.is_giant, reach.all.met))):
        lacks.append("no giant that lasts that far")
    return f"the level has {', and '.join(lacks)}"


def _no_switch(reach: Reach, gate: Piece, chain: tuple[Piece, ...]) -> str:
    every, enough = roles.switches(reach.board, gate), reach.board.switches_wanted[gate.index]
    if not every:
        return f"that {gate.name.replace('_', ' ')} has no switch"
    if (heard := reach.board.count_switches(switch.index for switch in every)) < enough:
        return f"it needs {enough} switches, but hears only {heard}"
    in_reach = [switch for switch in every if switch in reach.all.met]
    switches = [switch for switch in every if switch not in reach.all.met]
    for switch in in_reach:
        if (
            switch[Switch].duration
            and (ticks := reach.races.least_ticks(switch, gate.cell) or 0) > switch[Switch].duration
        ):
            lasts, walk = (f"{t / TICKS_PER_SECOND:.3g}" for t in (switch[Switch].duration, ticks))
            lasts += " second" if lasts == "1" else " seconds"
            return f"{name(reach.world, switch)} stays on for {lasts}, but the walk from it takes {walk} or more"
    if len(in_reach) >= enough or not switches:
        if enough > 1:
            return f"there is not enough to keep {enough} of its switches on at once"
        return f"nothing can hold {name(reach.world, in_reach[0])} down while the hero walks to the gate"
    if late := [s for s in switches if roles.is_worked(s, WorkedBy.TOUCH) and comes_too_late(reach.world, s)]:
        return f"the time limit runs out before {name(reach.world, late[0])}, which is out of reach, comes on"
    cell, obstacle = _first_obstacle(reach, switches[0].cell)
    if obstacle is gate or switches[0] in chain or len(chain) > _DEEPEST_REASON:
        where = "that same gate" if obstacle is gate else reach.world.level.spell(*reach.board.xy(cell))
        return f"its switch, {name(reach.world, switches[0])}, is behind {where}"
    return why_not(reach, switches[0], chain)


def _first_obstacle(reach: Reach, goal: int) -> tuple[int, Piece | Ground]:
    """What the hero meets first, on the way to a cell that has the least in it. A wall is the last resort."""
    board, region, level = reach.board, reach.all, reach.world.level
    queue, seen = [(0, goal, goal)], set()
    while queue:
        cost, cell, towards = heappop(queue)
        if cell in seen:
            continue
        seen.add(cell)
        reach.deadline.check()
        if cell in region.cells and cell != towards:
            ways_out = [piece for piece in board.at.get(towards, ()) if piece.has(WayOut)]
            obstacle = reach.obstacle(towards, cell, region) or (ways_out[0] if ways_out else Ground.WALL)
            if cell in reach.impassable and cost < _WALL_COST:
                return cell, reach.impassable[cell]
            if cost >= _WALL_COST and obstacle is not Ground.WALL:
                return next(c for c in (goal, *sorted(seen)) if board.flags[c] & Cell.WALL), Ground.WALL
            return towards, obstacle
        toll = _WALL_COST if board.flags[cell] & Cell.WALL else bool(board.flags[cell] or cell in board.at)
        for offset in board.steps:
            if level.contains(*board.xy(cell + offset)):
                heappush(queue, (cost + toll, cell + offset, cell))
    ways_out = [piece for piece in board.at.get(goal, ()) if piece.has(WayOut)]
    return goal, ways_out[0] if ways_out else Ground.WALL  # He is in the goal's cell, and cannot leave it.
