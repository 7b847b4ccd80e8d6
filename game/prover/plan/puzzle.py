"""A level with the clock stopped: keys, doors, switches, boulders and portals, moved by the real rules.

Monsters stand frozen and the hero jumps from one goal to the next. What is found here is only a plan.
"""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush

from game.prover import roles
from game.prover.deadline import Deadline
from game.prover.plan.fights import Fights
from game.prover.plan.goals import CRATE_COST, HIT_COST, NOWHERE, Goal, Plan, PlanStep
from game.prover.plan.lures import Lures
from game.rules.breaking import shatter
from game.rules.contact import take
from game.rules.floors import is_against
from game.rules.geometry import STOPS_FEET, TICKS_PER_CELL, Cell
from game.rules.pushing import LEAN_TICKS, can_roll_into
from game.rules.traits import (
    Collapses,
    Covers,
    Grants,
    Lock,
    Moves,
    OneWay,
    Releases,
    Shutter,
    Switch,
    Unmodelled,
    WayOut,
    WorkedBy,
)
from game.rules.walking import give_way, place_hero
from game.rules.wiring import weigh_plates
from game.rules.world import World


class Puzzle:
    def __init__(self, world: World, deadline: Deadline, may_be_hurt: bool, marks_arrows: bool = False) -> None:
        self.board = board = world.board
        self.deadline = deadline
        self.settings = settings = world.level.settings
        spikes = frozenset(trap.cell for trap in roles.spikes(board))
        self.shunned = frozenset() if may_be_hurt else spikes
        self.tolls = dict.fromkeys(spikes, HIT_COST)
        self._is_modelled = roles.is_modelled(board)
        crates, crumbles = board.having(Covers), board.having(Collapses)
        # Using these up is no progress in itself.
        self.supplies = frozenset(piece.index for piece in (*crumbles, *crates, *roles.giants(board)))
        self.landmarks = roles.keys(board) + [
            p for t in (Lock, Switch, Moves, WayOut, Unmodelled) for p in board.having(t)
        ]
        self.landmarks += roles.clocks(board) if settings.time_limit else []
        self.landmarks += roles.hearts(board) if may_be_hurt and spikes else []
        self.landmarks += roles.giants(board) + crates if crates and not settings.bombs else []
        self.landmarks += [crumble for crumble in crumbles if not roles.is_wired(crumble)]
        self.landmarks += board.having(OneWay) if marks_arrows else []
        self.fights, self.lures = Fights(world), Lures(board)
        self.landmarks += self.lures.gates
        self.marks = frozenset(self.landmarks)
        self.start = world.copy()
        if settings.bombs:
            for crate in crates:
                self.tolls[crate.cell] = CRATE_COST
                shatter(self.start, crate)
                deadline.check()
        self._settle(self.start)

    def key(self, world: World) -> tuple[object, ...]:
        hero, own = world.hero, (*world.states.items(), *(() if self._is_modelled else world.changed.items()))
        return (hero.cell, hero.giant, world.gone, world.on, frozenset(world.boulders), len(world.actors), *own)

    def eventful_cells(self, world: World) -> set[int]:
        """Where a step changes the puzzle."""
        return {
            piece.cell
            for piece in self.landmarks
            if piece.index not in world.gone
            and not (piece.index in world.on and roles.is_worked(piece, WorkedBy.TOUCH))
        }.union(world.boulders)

    def options(self, world: World, grab_keys: bool = False) -> Iterator[tuple[Plan, World]]:
        """Each next stretch of plan and the world after it. With `grab_keys`, a key in easy reach is the only one."""
        reached, goals = self._explore(world)
        if grab_keys and world.time_left is None and not world.hero.giant:
            keys = [g for g in goals if [bool(roles.key_of(piece)) for piece in world.pieces_at(g.cell)] == [True]]
            goals = keys[:1] if keys and not self._is_poised(world) else goals
        fights = list(self.fights.options(world, reached))
        if fights and (self.fights.by_giant or world.soldiers):  # These will not wait.
            goals = []
        if danger := self.fights.danger(world, reached):
            goals = [replace(goal, cost=goal.cost + danger) for goal in goals]
        for goal in goals:
            if not world.flags(goal.cell) & Cell.CRATE and (after := self._enter(world, goal)):
                yield (PlanStep(goal, world, after.hero.cell),), after
        if world.hero.giant:
            yield from self._tunnels(world, reached, [goal for goal in goals if world.flags(goal.cell) & Cell.CRATE])
        for goal, after in (*self._waits(world), *fights, *self.lures.options(world, goals)):
            self._settle(after)
            yield (PlanStep(goal, world),), after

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

    def _is_poised(self, world: World) -> bool:
        """Whether merely stepping off his cell changes something."""
        return any(
            piece.has(Collapses) or roles.is_worked(piece, WorkedBy.WEIGHT)
            for piece in world.pieces_at(world.hero.cell)
        )

    def _explore(self, world: World) -> tuple[dict[int, int], list[Goal]]:
        start, steps, changed, base = world.hero.cell, self.board.steps, world.changed, self.board.flags
        eventful, tolls, poised = self.eventful_cells(world), self.tolls, self._is_poised(world)
        reached, queue, goals, tried = {start: 0}, [(0, 1, start)], [], set()
        while queue:
            cost, length, cell = heappop(queue)
            if len(reached) % 4096 == 0:
                self.deadline.check()
            for offset in steps:
                onward = cell + offset
                flags = changed.get(onward, base[onward])
                if flags & (Cell.WALL | Cell.PIT) or onward in self.shunned:
                    continue
                if self.board.floors and is_against(world, world.hero, cell, offset):
                    continue
                total = cost + 1 + tolls.get(onward, 0)
                if onward in eventful or poised:
                    if flags & Cell.BOULDER and not flags & Cell.CRATE:
                        if can_roll_into(world.flags(onward + offset)):
                            goals.append(Goal("enter", onward, cell, cost=total, length=length))
                    elif onward not in tried:
                        tried.add(onward)
                        goals.append(Goal("enter", onward, cell, cost=total, length=length))
                elif onward not in reached and not flags & STOPS_FEET:
                    reached[onward] = total
                    heappush(queue, (total, length + 1, onward))
        return reached, goals

    def _enter(self, world: World, goal: Goal) -> World | None:
        after = world.copy()
        hero = after.hero
        if not self._spend(after, goal.length):
            return None
        hero.cell, hero.leaning = goal.side, LEAN_TICKS
        hero.giant = max(0, hero.giant - goal.length + 1)
        if not give_way(after, goal.cell - goal.side, True):
            return None
        place_hero(after, *self.board.centre(goal.cell))
        for piece in after.pieces_at(hero.cell):
            if piece.has(Grants) and not roles.is_prize(piece):
                take(after, piece)
            piece.kind.on_stand(after, piece, hero)
        self._settle(after)
        return after

    def _spend(self, world: World, cells: int) -> bool:
        if world.time_left is None:
            return True
        world.time_left -= cells * TICKS_PER_CELL
        return world.time_left > -TICKS_PER_CELL

    def _waits(self, world: World) -> Iterator[tuple[Goal, World]]:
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
        pieces = self.board.pieces
        while True:
            for actor in world.actors:
                if actor.breed.speed and (actor.breed.mind != "guard" or actor.breed.beat):
                    actor.cell = NOWHERE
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
        if piece.has(Shutter):
            return not world.is_in_use(piece.cell)
        return piece.has(Collapses) and not (roles.is_wired(piece) and piece[Collapses].delay)
