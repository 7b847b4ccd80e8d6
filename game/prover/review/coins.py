"""Makes a win take every coin: by detours from its route, and by a new plan only for those that no detour reaches."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from game.prover import roles
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.play.moves import WALKS, Trial
from game.prover.review.pilot import Pilot
from game.prover.review.route import Beat, Route, may_cross
from game.prover.review.wins import Hunt
from game.prover.standards import Standard
from game.prover.variants import with_own_board
from game.rules.inputs import Inputs, each_tick, stretches
from game.rules.traits import Grants
from game.rules.world import World

_MOST_ROUNDS = 12
_PATIENCE = 200
_WORK = 6000
_TAKEN_BACK = 6  # moves, which may have led him into a corner

Ways = dict[int, int]  # for each cell, the one before it


def with_every_coin(start: World, guide: Inputs, deadline: Deadline) -> Iterator[Inputs]:
    """Where monsters spoil a detour, it plans again from as far as it got."""
    trial, errands = Trial(start.copy(), Standard.ANY), set[int]()
    rest: Inputs | None = guide
    with suppress(OutOfTimeError):
        for _ in range(_MOST_ROUNDS):
            if rest is None:
                return
            route = Route(trial.world, rest)
            if far := _add_detours(route, deadline):
                errands |= _one_for_each_room(route.end, far)
                # At the end of the win the doors are open and the fights are over, so it tries turning back there.
                last = route.beats[-1].before
                if back := _by_way_of(last, errands, deadline.share(0.5), _WORK // 4):
                    rest = stretches(islice(each_tick(rest), last.tick - trial.world.tick)) + back
                    continue
            else:
                reached = Pilot(route, deadline, 0).fly(trial.world, 0, len(route.beats), _PATIENCE)
                is_done = reached.world.exit and not _coins_left(reached.world)
                for move in reached.moves()[: None if is_done else -_TAKEN_BACK]:
                    move.make(trial)
                if is_done:
                    yield trial.history()
                    return
                left = _coins_left(trial.world)
                errands.update(sorted(left, key=lambda cell: start.board.apart(cell, trial.world.hero.cell))[:1])
            rest = _by_way_of(trial.world, errands, deadline, _WORK)


def _coins_left(world: World) -> set[int]:
    return {coin.cell for coin in roles.coins_left(world)}


def _by_way_of(world: World, errands: set[int], deadline: Deadline, work: int) -> Inputs | None:
    """A win that takes these coins. Plans go out of their way for every coin that is left, so the others are hidden."""
    greedy = with_own_board(world)
    if not greedy.board.counts_coins:
        greedy.board.counts_coins = True
        prizes = (piece for piece in world.board.having(Grants) if roles.is_prize(piece) and len(piece.traits) == 1)
        greedy.gone |= {prize.index for prize in prizes if prize.cell not in errands}
    hunt = Hunt(greedy, world.board.exits, deadline, work)
    return next(hunt.wins(accepts=lambda end: errands.isdisjoint(_coins_left(end))), None)


def _add_detours(route: Route, deadline: Deadline) -> set[int]:
    """Each from the nearest place where he is in no race. Returns the coins that none reaches."""
    coins, nearest = _coins_left(route.end), dict[int, tuple[int, int]]()
    calm = [
        (index, beat)
        for index, beat in enumerate(route.beats)
        if may_cross(beat.before, beat.side)
        and not (beat.before.lapses or beat.before.danger or beat.before.hero.giant)
    ]
    rooms: dict[object, list[tuple[int, Beat]]] = {}
    for index, beat in calm:  # One flood serves all the beats in which the same ways are open.
        rooms.setdefault((*beat.before.changed.items(), beat.before.hero.items), []).append((index, beat))
    for beats in rooms.values():
        deadline.check()
        index_at = {beat.side: index for index, beat in beats}
        ways = _flood(beats[-1][1].before, list(index_at))
        for coin in coins & ways.keys():
            way = _way_to(ways, coin)
            nearest[coin] = min((len(way), -index_at[way[0]]), nearest.get(coin, (len(way) + 1, 0)))
    for index in sorted({-index for _, index in nearest.values()}, reverse=True):
        route.beats[index:index] = _round_trip(route.beats[index], {c for c in nearest if nearest[c][1] == -index})
    return coins - nearest.keys()


def _round_trip(anchor: Beat, coins: set[int]) -> list[Beat]:
    world, cells = anchor.before, [anchor.side]
    while (left := coins.difference(cells)) or cells[-1] != anchor.side:
        ways = _flood(world, cells[-1:])
        if (onward := next((cell for cell in ways if cell in (left or {anchor.side})), None)) is None:
            return []
        cells += _way_to(ways, onward)[1:]
    steps = world.board.steps
    return [
        Beat(side, cell, WALKS[steps.index(cell - side)], world, world.tick, anchor.hits, is_plain=cell not in coins)
        for side, cell in pairwise(cells)
    ]


def _one_for_each_room(world: World, coins: set[int]) -> set[int]:
    chosen, covered = set(), set[int]()
    for coin in sorted(coins):
        if coin not in covered:
            chosen.add(coin)
            covered.update(_flood(world, [coin]))
    return chosen


def _flood(world: World, sources: list[int]) -> Ways:
    ways, spikes = {cell: cell for cell in sources}, {piece.cell for piece in roles.spikes(world.board)}
    for cell in (queue := list(ways)):
        for onward in (cell + offset for offset in world.board.steps):
            if onward not in ways and onward not in spikes and may_cross(world, onward):
                ways[onward] = cell
                queue.append(onward)
    return ways


def _way_to(ways: Ways, cell: int) -> list[int]:
    way = [cell]
    while ways[way[-1]] != way[-1]:
        way.append(ways[way[-1]])
    return way[::-1]
