"""A level with the clock stopped: keys, doors, switches, boulders and portals, moved by the real rules.

Monsters stand frozen and the hero jumps from one goal to the next. What is found here is only a plan.
"""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush

from game.prover.deadline import Deadline
from game.prover.fights import Fights
from game.prover.goals import CRATE_COST, HIT_COST, NOWHERE, Goal, Plan, Stage
from game.prover.lures import Lures
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.things.boulder import LEAN_TICKS, can_roll_into
from game.rules.things.crate import break_crate
from game.rules.things.switches import is_wired, weigh_plates
from game.rules.walking import TICKS_PER_CELL, give_way, place_hero
from game.rules.world import World


class Puzzle:
    def __init__(self, world: World, deadline: Deadline, may_be_hurt: bool) -> None:
        self.board = board = world.board
        self.deadline = deadline
        self.settings = settings = world.level.settings
        spikes = frozenset(trap.cell for trap in board.named("trap") if not trap.props["period"])
        self.shunned = frozenset() if may_be_hurt else spikes
        self.tolls = dict.fromkeys(spikes, HIT_COST)
        wanted = ["key", "door", "lever", "plate", "trigger", "portal", "exit", "secret_exit"]
        wanted += ["clock"] if settings.time_limit else []
        wanted += ["heart"] if may_be_hurt and spikes else []
        wanted += ["giant", "crate"] if board.named("crate") and not settings.bombs else []
        self.landmarks = board.named(*wanted) + [c for c in board.named("crumble") if not is_wired(c.props)]
        self.fights, self.lures = Fights(world), Lures(board)
        self.landmarks += self.lures.gates
        self.marks = frozenset(self.landmarks)
        self.start = world.copy()
        if settings.bombs:
            for crate in board.named("crate"):
                self.tolls[crate.cell] = CRATE_COST
                break_crate(self.start, crate.cell)
                deadline.check()
        self._settle(self.start)

    def key(self, world: World) -> tuple[object, ...]:
        hero = world.hero
        return (hero.cell, hero.giant, world.gone, world.on, frozenset(world.boulders), len(world.actors))

    def eventful_cells(self, world: World) -> set[int]:
        """Where a step changes the puzzle."""
        return {
            piece.cell
            for piece in self.landmarks
            if piece.index not in world.gone and not (piece.name == "trigger" and piece.index in world.on)
        }.union(world.boulders)

    def options(self, world: World, grab_keys: bool = False) -> Iterator[tuple[Plan, World]]:
        """Each next stretch of plan and the world after it. With `grab_keys`, a key in easy reach is the only one."""
        reached, goals = self._explore(world)
        if grab_keys and world.time_left is None and not world.hero.giant:
            keys = [g for g in goals if [piece.name for piece in world.pieces_at(g.cell)] == ["key"]]
            goals = keys[:1] if keys and not self._is_poised(world) else goals
        fights = list(self.fights.options(world, reached))
        if fights and (self.fights.by_giant or world.soldiers):  # These will not wait.
            goals = []
        if danger := self.fights.danger(world, reached):
            goals = [replace(goal, cost=goal.cost + danger) for goal in goals]
        for goal in goals:
            if not world.flags(goal.cell) & Cell.CRATE and (after := self._enter(world, goal)):
                yield (Stage(goal, world),), after
        if world.hero.giant:
            yield from self._tunnels(world, reached, [goal for goal in goals if world.flags(goal.cell) & Cell.CRATE])
        for goal, after in (*self._waits(world), *fights, *self.lures.options(world, goals)):
            self._settle(after)
            yield (Stage(goal, world),), after

    def _tunnels(self, world: World, reached: dict[int, int], mouths: list[Goal]) -> Iterator[tuple[Plan, World]]:
        """A giant's ways through crates. Only those that come out somewhere new are worth a plan."""
        known = {*reached, *(goal.cell for goal in mouths)}
        queue: list[tuple[tuple[Goal, ...], int]] = [
            ((goal,), goal.length) for goal in mouths if goal.length <= world.hero.giant
        ]
        for goals, length in queue:
            cell, waiting = goals[-1].cell, len(queue)
            is_worthwhile = any(piece.name != "crate" and piece in self.marks for piece in self.board.at[cell])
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
                    stages.append(Stage(goal, after))
                    after = self._enter(after, goal)
            if after:
                yield tuple(stages), after

    def _is_poised(self, world: World) -> bool:
        """Whether merely stepping off his cell changes something."""
        return any(piece.name in ("plate", "crumble") for piece in world.pieces_at(world.hero.cell))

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
            if piece.name not in ("trap", "coin", "egg"):
                piece.kind.on_stand(after, piece)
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
            if trigger.name == "trigger" and index not in world.on:
                after = world.copy()
                trigger.kind.on_timer(after, trigger, 0)
                cost = trigger.props["after"] // TICKS_PER_CELL // 2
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
        if piece.name == "spawner":
            return True
        if piece.name == "trigger" or world.is_occupied(piece.cell):
            return False
        if piece.name == "gate":
            return piece.cell not in world.boulders
        return not (is_wired(piece.props) and piece.props["delay"])
