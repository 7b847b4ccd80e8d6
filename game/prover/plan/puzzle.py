"""A level with the clock stopped: keys, doors, switches, boulders and portals, moved by the real rules.

Monsters stand frozen and the hero jumps from one goal to the next. What is found here is only a plan.
"""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush

from game.prover import roles
from game.prover.deadline import Deadline
from game.prover.plan.fights import Fights
from game.prover.plan.gliding import come_to_rest, glide
from game.prover.plan.goals import CRATE_COST, HIT_COST, NOWHERE, Goal, Plan, PlanStep
from game.prover.plan.lures import Lures
from game.prover.plan.strikes import Strikes
from game.rules.board import Piece
from game.rules.breaking import shatter, strike
from game.rules.contact import take
from game.rules.floors import is_against
from game.rules.geometry import OVERLAPPING, STOPS_FEET, TICKS_PER_CELL, Cell
from game.rules.pushing import LEAN_TICKS, can_roll_into
from game.rules.traits import (
    Carries,
    Collapses,
    Covers,
    Fleeting,
    Force,
    Grants,
    Hurts,
    Lock,
    Moves,
    OneWay,
    Power,
    Pushable,
    Releases,
    Shutter,
    Switch,
    Unmodelled,
    WayOut,
    WorkedBy,
)
from game.rules.walking import give_way, place_hero
from game.rules.wiring import flip, is_wired, is_working, weigh_plates
from game.rules.world import World

_CELLS_A_GOAL = 20
_LAPSE_GRAIN = 2 * TICKS_PER_CELL  # Timed switches this alike count as the same.


class Puzzle:
    def __init__(self, world: World, deadline: Deadline, may_be_hurt: bool, marks_arrows: bool = False) -> None:
        self.board = board = world.board
        self.deadline = deadline
        self.cells_explored = 0  # a measure of work, with a goal tried counting as several
        self.settings = settings = world.level.settings
        self._may_be_hurt = may_be_hurt
        self._spikes = spikes = [p for p in board.having(Hurts) if roles.is_always_up(p) and not p.has(Pushable)]
        self._fickle = frozenset(p.index for p in spikes) - {p.index for p in roles.spikes(board)}
        self._hazards: dict[object, tuple[frozenset[int], dict[int, int]]] = {}
        self.timed = frozenset(piece.index for piece in board.having(Switch) if piece[Switch].duration)
        # A belt only takes him where he could walk. On these cells he has no say until he stops.
        self.slides = board.steering - {piece.cell for piece in board.having(Carries)}
        self.has_drift = bool(board.steering) or any(piece[Pushable].slides for piece in board.having(Pushable))
        self._has_unlike_blocks = len({tuple(piece.traits.values()) for piece in board.having(Pushable)}) > 1
        self._is_modelled = roles.is_modelled(board)
        crates, crumbles = board.having(Covers), board.having(Collapses)
        # Using these up is no progress in itself.
        self.supplies = frozenset(piece.index for piece in (*crumbles, *crates, *roles.giants(board)))
        self.wanted = [p for p in board.having(Grants) if _is_wanted(p, board.counts_coins)]
        self.landmarks = self.wanted + [p for t in (Lock, Switch, Moves, WayOut, Unmodelled) for p in board.having(t)]
        self.landmarks += roles.clocks(board) if settings.time_limit else []
        self.landmarks += roles.hearts(board) if may_be_hurt and spikes else []
        self.strikes = Strikes(board)
        trampled = [
            piece for piece in self.strikes.pieces if roles.breaks_by(piece, Force.GIANT) and not piece.has(Pushable)
        ]
        trampled += [] if settings.bombs else crates
        self.landmarks += roles.giants(board) + trampled if trampled else []
        # The way through one of these is a race, so it is a goal of its own.
        self.landmarks += [
            p for i in self.timed for p in board.listeners_of.get(i, ()) if p.has(Shutter) or p.has(Fleeting)
        ]
        self.landmarks += [crumble for crumble in crumbles if not is_wired(crumble)]
        self.landmarks += board.having(OneWay) if marks_arrows else []
        self.fights, self.lures = Fights(world), Lures(board)
        self.landmarks += self.lures.gates
        self.landmarks = [piece for piece in self.landmarks if not piece.has(Pushable)]
        self.marks = frozenset(self.landmarks)
        self.start = world.copy()
        self._settle(self.start)

    def hazards(self, world: World) -> tuple[frozenset[int], dict[int, int]]:
        """The cells that he must keep out of, and the tolls of those that he had better."""
        fickle = (world.on, world.hero.items, world.gone & self._fickle) if self._fickle else None
        key = (fickle, world.has_power(Power.BOMBS))
        if key not in self._hazards:
            live = (p for p in self._spikes if p.index not in world.gone and is_working(world, p))
            cells = frozenset(piece.cell for piece in live if not world.spares_hero(piece))
            crates = self.board.having(Covers) if world.has_power(Power.BOMBS) else []
            tolls = dict.fromkeys(cells, HIT_COST) | {crate.cell: CRATE_COST for crate in crates}
            self._hazards[key] = (frozenset() if self._may_be_hurt else cells, tolls)
        return self._hazards[key]

    def key(self, world: World) -> tuple[object, ...]:
        lapses = ((index, (due - world.tick) // _LAPSE_GRAIN) for index, due in sorted(world.lapses.items()))
        blocks = sorted(world.boulders.items()) if self._has_unlike_blocks else ()
        hero, own = (
            world.hero,
            (*world.states.items(), *lapses, *blocks, *(() if self._is_modelled else world.changed.items())),
        )
        return (
            hero.cell,
            hero.giant,
            world.gone,
            world.on,
            frozenset(world.boulders),
            sum(a.health for a in world.actors),
            *own,
        )

    def eventful_cells(self, world: World) -> set[int]:
        """Where a step changes the puzzle."""
        return {
            piece.cell
            for piece in self.landmarks
            if piece.index not in world.gone
            and not (piece.index in world.on and roles.is_worked(piece, WorkedBy.TOUCH))
        }.union(world.boulders, self.slides)

    def options(self, world: World, grab_keys: bool = False) -> Iterator[tuple[Plan, World]]:
        """Each next stretch of plan and the world after it. With `grab_keys`, a key in easy reach is the only one."""
        reached, goals = self._explore(world)
        if grab_keys and world.time_left is None and not (world.hero.giant or world.lapses or self.board.arrows):
            keys = [g for g in goals if self._is_plain_gift(world, g.cell)]
            goals = keys[:1] if keys and not self._is_poised(world) else goals
        fights = list(self.fights.options(world, reached))
        if fights and (self.fights.by_giant or world.soldiers):  # These will not wait.
            goals = []
        if danger := self.fights.danger(world, reached):
            goals = [replace(goal, cost=goal.cost + danger) for goal in goals]
        for goal in goals:
            if not world.flags(goal.cell) & Cell.CRATE and (after := self._enter(world, goal)):
                yield (PlanStep(goal, world, after),), after
        for goal, force in self.strikes.options(world, reached) if self.strikes.pieces else ():
            after = world.copy()
            if self._spend(after, goal.length):
                after.hero.cell = goal.side
                strike(after, goal.cell, force)
                self._settle(after)
                yield (PlanStep(goal, world, after),), after
        if world.hero.giant:
            yield from self._tunnels(world, reached, [goal for goal in goals if world.flags(goal.cell) & Cell.CRATE])
        for goal, after in (*self._waits(world), *fights, *self.lures.options(world, goals)):
            self._settle(after)
            yield (PlanStep(goal, world, after),), after

    def _tunnels(self, world: World, reached: dict[int, int], mouths: list[Goal]) -> Iterator[tuple[Plan, World]]:
        """A giant's ways through crates. Only those that come out somewhere new are worth a plan."""
        known = {*reached, *(goal.cell for goal in mouths)}
        queue: list[tuple[tuple[Goal, ...], int]] = [
            ((goal,), goal.length) for goal in mouths if goal.length <= world.hero.giant
        ]
        for goals, length in queue:
            cell, waiting = goals[-1].cell, len(queue)
            is_worthwhile = any(not piece.has(Covers) and piece in self.marks for piece in self.board.at[cell])
            for onward in (cell + offset for offset in self.board.steps):
                if onward not in known and not world.flags(onward) & (Cell.WALL | Cell.PIT):
                    if not world.flags(onward) & Cell.CRATE:
                        is_worthwhile = True
                    elif length < world.hero.giant:
                        known.add(onward)
                        queue.append(((*goals, Goal("enter", onward, cell, cost=1, length=1)), length + 1))
            # One that ends in the crates may still clear the way for a boulder.
            is_worthwhile |= bool(world.boulders) and len(queue) == waiting
            after: World | None = world if is_worthwhile else None
            stages = []
            for goal in goals:
                if after:
                    stages.append(PlanStep(goal, after))
                    after = self._enter(after, goal)
            if after:
                yield tuple(stages), after

    def _is_plain_gift(self, world: World, cell: int) -> bool:
        """Whether taking what is there can only help."""
        pieces = world.met_in(cell)
        return len(pieces) == 1 and len(pieces[0].traits) == 1 and _is_wanted(pieces[0], self.board.counts_coins)

    def _is_poised(self, world: World) -> bool:
        """Whether merely stepping off his cell changes something."""
        return any(
            piece.has(Collapses) or roles.is_worked(piece, WorkedBy.WEIGHT)
            for piece in world.pieces_at(world.hero.cell)
        )

    def _explore(self, world: World) -> tuple[dict[int, int], list[Goal]]:
        start, steps, changed, base = world.hero.cell, self.board.steps, world.changed, self.board.flags
        eventful, poised, (shunned, tolls) = self.eventful_cells(world), self._is_poised(world), self.hazards(world)
        reached, queue, goals, tried = {start: 0}, [(0, 1, start)], [], set()
        arrows = self.board.arrows
        while queue:
            cost, length, cell = heappop(queue)
            if len(reached) % 4096 == 0:
                self.deadline.check()
            for offset in steps:
                onward = cell + offset
                flags = changed.get(onward, base[onward])
                if flags & (Cell.WALL | Cell.PIT) or onward in shunned:
                    continue
                if arrows and (cell in arrows or onward in arrows) and is_against(world, world.hero, cell, offset):
                    continue
                total = cost + 1 + tolls.get(onward, 0)
                if onward in eventful or poised:
                    if onward in self.slides and onward not in world.boulders:
                        goals.append(Goal("enter", onward, cell, cost=total, length=length))
                    elif onward in world.boulders and not flags & Cell.CRATE:
                        if can_roll_into(world.flags(onward + offset)) or flags & OVERLAPPING:
                            goals.append(Goal("enter", onward, cell, cost=total, length=length))
                    elif onward not in tried:
                        tried.add(onward)
                        goals.append(Goal("enter", onward, cell, cost=total, length=length))
                elif onward not in reached and not (flags & STOPS_FEET and world.blocks_hero(onward)):
                    reached[onward] = total
                    heappush(queue, (total, length + 1, onward))
        self.cells_explored += len(reached) + _CELLS_A_GOAL * len(goals)
        return reached, goals

    def _enter(self, world: World, goal: Goal) -> World | None:
        after = world.copy()
        hero = after.hero
        if not self._spend(after, goal.length):
            return None
        hero.cell, hero.leaning = goal.side, LEAN_TICKS
        hero.giant = max(0, hero.giant - goal.length + 1)
        if self.timed:  # He leaves his plate, and only then sets out.
            weigh_plates(after)
            self._let_lapse(after, (goal.length - 1) * TICKS_PER_CELL)
        if not give_way(after, goal.cell - goal.side, True):
            return None
        place_hero(after, *self.board.centre(goal.cell))
        if hero.cell in self.slides and not glide(after, self.hazards(after)[0]):
            return None
        hero.heading = None
        if self.timed:
            self._let_lapse(after, TICKS_PER_CELL)
        for piece in after.met_in(hero.cell):
            if piece.has(Grants) and (self.board.counts_coins or not roles.is_prize(piece)):
                take(after, piece)
            piece.kind.on_stand(after, piece, hero)
        self._settle(after)
        return after

    def _spend(self, world: World, cells: int) -> bool:
        if world.time_left is None:
            return True
        world.time_left -= cells * TICKS_PER_CELL
        return world.time_left > -TICKS_PER_CELL

    def _let_lapse(self, world: World, ticks: int) -> None:
        """The clock stands still, so the switches' ends come nearer instead."""
        world.lapses = {index: due - ticks for index, due in world.lapses.items()}
        for index in [index for index, due in world.lapses.items() if due < world.tick]:
            flip(world, self.board.pieces[index], False)

    def _waits(self, world: World) -> Iterator[tuple[Goal, World]]:
        if world.lapses:
            after, index = world.copy(), min(world.lapses, key=world.lapses.__getitem__)
            ticks = world.lapses[index] - world.tick + 1
            self._let_lapse(after, ticks)
            yield Goal("wait", world.hero.cell, pieces=frozenset({index}), cost=ticks // TICKS_PER_CELL), after
        for _, index, _ in world.timers:
            trigger = self.board.pieces[index]
            if trigger.has(Switch) and index not in world.on:
                after = world.copy()
                trigger.kind.on_timer(after, trigger, 0)
                cost = trigger[Switch].after // TICKS_PER_CELL // 2
                yield Goal("wait", trigger.cell, pieces=frozenset({index}), cost=cost), after
                return

    def _settle(self, world: World) -> None:
        """Lets everything happen that would happen by itself, but for timed triggers and slow collapses."""
        pieces, crates = self.board.pieces, self.board.having(Covers)
        if crates and world.has_power(Power.BOMBS) and (world is self.start or not self.settings.bombs):
            for crate in crates:  # They are only a toll from now on.
                shatter(world, crate, crate.cell)
                self.deadline.check()
        while True:
            for actor in world.actors:
                if actor.breed.speed and (actor.breed.mind != "guard" or actor.breed.beat):
                    actor.cell = NOWHERE
            if world.drifting:
                come_to_rest(world)
            if self.board.plate_cells:
                weigh_plates(world)
            due = [timer for timer in world.timers if self._is_prompt(world, timer[1])]
            if not due:
                return
            world.timers = tuple(timer for timer in world.timers if timer not in due)
            for _, index, _ in due:
                pieces[index].kind.on_timer(world, pieces[index], 0)

    def _is_prompt(self, world: World, index: int) -> bool:
        piece = self.board.pieces[index]
        if piece.has(Releases):
            return True
        if world.is_occupied(piece.cell):
            return False
        if piece.has(Shutter) or piece.has(Fleeting):
            return not world.is_in_use(piece.cell)
        return piece.has(Collapses) and not (is_wired(piece) and piece[Collapses].delay)


def _is_wanted(piece: Piece, counts_coins: bool) -> bool:
    gift = piece.trait(Grants)
    return gift is not None and bool(gift.key or gift.item or gift.power or (gift.score and counts_coins))
