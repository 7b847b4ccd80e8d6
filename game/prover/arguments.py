"""Sound arguments that an exit cannot be won, in a designer's words."""

from heapq import heappop, heappush

from game.prover.bounds import Bounds
from game.prover.certainties import comes_too_late
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.reach import Reach
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_SECOND, Cell
from game.rules.things.exits import needs
from game.rules.world import World

_WALL_COST = 1000
_DEEPEST_REASON = 3


def refute(world: World, exits: list[Piece], deadline: Deadline) -> dict[Piece, str]:
    """A reason for each of these exits that certainly cannot be won. Silence about one proves nothing."""
    reasons: dict[Piece, str] = {}
    try:
        reach = Reach(world, deadline)
        for way_out in exits:
            if reason := _out_of_reach(reach, way_out) or _too_costly(reach, way_out):
                reasons[way_out] = reason
        if len(reasons) < len(exits) and world.board.named("door", "lever"):
            possible = reach.exits_by_choices()
            for way_out in exits:
                if possible is not None and way_out not in possible:
                    reasons.setdefault(way_out, _no_order(reach, way_out))
    except OutOfTimeError:
        pass
    return reasons


def name(world: World, piece: Piece) -> str:
    colour = piece.props.get("color", "")[:20]
    return (
        f"the {f'{colour} ' if colour else ''}{piece.name.replace('_', ' ')} at {world.level.spell(piece.x, piece.y)}"
    )


def _out_of_reach(reach: Reach, way_out: Piece) -> str | None:
    world = reach.world
    if way_out not in reach.all.exits:
        try:
            return _why_not(reach, way_out, ())
        except OutOfTimeError:  # The verdict stands: only the search for what is to blame was cut short.
            start = world.level.spell(*reach.board.xy(world.hero.cell))
            return f"{name(world, way_out)} is not among the cells that the hero can reach from the start at {start}"
    if needs(world, way_out) == "cleared" and not reach.board.named("soldier") and not _shares_its_cell(reach, way_out):
        exposed = reach.spread(list(reach.all.cells))
        for actor in world.actors:
            if actor.cell not in exposed:
                monster = name(world, reach.board.pieces[actor.breed.piece])
                return f"{name(world, way_out)} opens when no monster is left, but {monster} is walled in"
    return None


def _shares_its_cell(reach: Reach, way_out: Piece) -> bool:
    return any(other is not way_out and other.kind.fills & Cell.BARRED for other in reach.board.at[way_out.cell])


def _why_not(reach: Reach, wanted: Piece, chain: tuple[Piece, ...]) -> str:
    """`chain` holds what the reason has already spoken of, so that it does not go round in circles."""
    chain = (*chain, wanted)
    world, it = reach.world, name(reach.world, wanted)
    cell, obstacle = _first_obstacle(reach, wanted.cell)
    where = world.level.spell(*reach.board.xy(cell))
    if obstacle == "wall":
        return f"{it} is inside a wall" if cell == wanted.cell else f"{it} is walled off from the start, as at {where}"
    if not isinstance(obstacle, Piece):
        return f"{it} is beyond the pit at {where}, and no boulder can fill that"
    blocker = name(world, obstacle)
    match obstacle.name:
        case "crate":
            giants = [piece for piece in reach.all.met if piece.name == "giant"]
            lack = "no bombs, and no giant that lasts that far" if giants else "no bombs"
            return f"{it} is {'under' if cell == wanted.cell else 'behind'} {blocker}, and the level has {lack}"
        case "portal":
            return f"the only way to {it} is over {blocker}, which always carries the hero off"
        case "boulder":
            return f"{it} is behind {blocker}, which cannot be pushed"
        case "door":
            colour = obstacle.props["color"]
            if wanted.name == "key" and wanted.props["color"] == colour:
                is_only = sum(door.props["color"] == colour for door in reach.board.named("door")) == 1
                return f"{it} is behind the only {colour} door, at {where}" if is_only else f"{it} is behind {blocker}"
            return f"{it} is behind {blocker}, and {_no_key(reach, colour, chain)}"
        case "gate":
            return f"{it} is behind {blocker}, and {_no_switch(reach, obstacle, chain)}"
    if obstacle is not wanted:
        if not reach.may_open(obstacle, reach.all):
            return f"{it} is behind {blocker}, which is a wall while it is closed"
        return f"the only way to {it} is through {blocker}, which ends the level first"
    if needs(world, wanted) == "key":
        return f"{it} needs a gold key, and {_no_key(reach, 'gold', chain)}"
    monster = name(world, reach.board.pieces[world.actors[0].breed.piece])
    return f"{it} opens when no monster is left, but the hero has no bombs, fire or giant to defeat {monster}"


def _no_key(reach: Reach, colour: str, chain: tuple[Piece, ...]) -> str:
    keys = [key for key in reach.board.named("key") if key.props["color"] == colour]
    if not keys:
        return f"the level has no {colour} key"
    if keys[0] in chain or len(chain) > _DEEPEST_REASON:
        return f"no {colour} key is in reach"
    return _why_not(reach, keys[0], chain)


def _no_switch(reach: Reach, gate: Piece, chain: tuple[Piece, ...]) -> str:
    switches = [reach.board.pieces[index] for index in sorted(reach.board.switches_of[gate.index])]
    if not switches:
        return "that gate has no switch"
    if in_reach := [switch for switch in switches if switch in reach.all.met]:
        return f"nothing can hold {name(reach.world, in_reach[0])} down while the hero walks to the gate"
    if late := [switch for switch in switches if switch.name == "trigger" and comes_too_late(reach.world, switch)]:
        return f"the time limit runs out before {name(reach.world, late[0])}, which is out of reach, comes on"
    cell, obstacle = _first_obstacle(reach, switches[0].cell)
    if obstacle is gate or switches[0] in chain or len(chain) > _DEEPEST_REASON:
        where = "that same gate" if obstacle is gate else reach.world.level.spell(*reach.board.xy(cell))
        return f"its switch, {name(reach.world, switches[0])}, is behind {where}"
    return _why_not(reach, switches[0], chain)


def _first_obstacle(reach: Reach, goal: int) -> tuple[int, Piece | str]:
    """What the hero meets first, on the way to a cell that has the least in it. A wall is the last resort."""
    board, region, level = reach.board, reach.all, reach.world.level
    queue, seen = [(0, goal, goal)], set()
    while True:
        cost, cell, towards = heappop(queue)
        if cell in seen:
            continue
        seen.add(cell)
        reach.deadline.check()
        if cell in region.cells and cell != towards:
            ways_out = [piece for piece in board.at.get(towards, ()) if piece in board.exits]
            obstacle = reach.obstacle(towards, cell, region) or (ways_out[0] if ways_out else "wall")
            if cell in reach.impassable and cost < _WALL_COST:
                return cell, reach.impassable[cell]
            if cost >= _WALL_COST and obstacle != "wall":
                return next((c, "wall") for c in (goal, *sorted(seen)) if board.flags[c] & Cell.WALL)
            return towards, obstacle
        toll = _WALL_COST if board.flags[cell] & Cell.WALL else bool(board.flags[cell] or cell in board.at)
        for offset in board.steps:
            if level.contains(*board.xy(cell + offset)):
                heappush(queue, (cost + toll, cell + offset, cell))


def _too_costly(reach: Reach, way_out: Piece) -> str | None:
    if _shares_its_cell(reach, way_out):
        return None
    bounds, it = Bounds(reach, way_out), name(reach.world, way_out)
    if time := bounds.time_short():
        needed, available = (f"{ticks / TICKS_PER_SECOND:.2f}".rstrip("0").rstrip(".") for ticks in time)
        return f"{it} takes at least {needed} seconds to reach, and the time limit allows at most {available}"
    if short := bounds.lives_short():
        lives, trap = short
        all_of_them = "his only life" if lives == 1 else f"all {lives} of the lives that he can have"
        return f"the traps on every way to {it}, such as {name(reach.world, trap)}, cost the hero {all_of_them}"
    return None


def _no_order(reach: Reach, way_out: Piece) -> str:
    world, board = reach.world, reach.board
    for door in board.named("door"):
        colour = door.props["color"]
        keys, doors = ([p for p in board.named(kind) if p.props["color"] == colour] for kind in ("key", "door"))
        if colour != "gold" and len(doors) > 1:
            cells = " and ".join(world.level.spell(other.x, other.y) for other in doors[:4])
            return (
                f"the {colour} keys run out before {name(world, way_out)}, in whatever order the doors are opened: "
                f"the level has {len(keys)} for the {colour} doors at {cells}"
            )
    culprit = name(world, board.named("lever", "door")[0])
    return f"no order of levers and doors, starting with {culprit}, opens the whole way to {name(world, way_out)}"
