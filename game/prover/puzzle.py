"""A level with the clock stopped: keys, doors, switches, boulders and portals, moved by the real rules.

Monsters stand frozen and the hero jumps from one goal to the next. What is found here is only a plan.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from game.prover.deadline import Deadline
from game.prover.ranges import firing_cells
from game.rules.actor import Actor
from game.rules.board import Piece
from game.rules.bombs import REACH
from game.rules.geometry import STOPS_FEET, STOPS_SHOTS, Cell
from game.rules.harm import wound
from game.rules.things.boulder import LEAN_TICKS, can_roll_into
from game.rules.things.crate import break_crate
from game.rules.things.exits import needs
from game.rules.things.switches import is_wired, weigh_plates
from game.rules.walking import TICKS_PER_CELL, give_way, place_hero
from game.rules.world import World

CRATE_COST = 8  # in cells walked
HIT_COST = 30
_LURE_COST = 100  # so that a plan without one comes first
_LURE_RANGE = 40
_NOWHERE = -1  # a border cell, where a frozen monster is in nobody's way


@dataclass(frozen=True)
class Goal:
    """Enter `cell` from `side`, lure someone onto it, wait for the trigger in `pieces`, or defeat their monsters."""

    verb: Literal["enter", "lure", "wait", "defeat"]
    cell: int
    side: int = _NOWHERE
    pieces: frozenset[int] = frozenset()
    cost: int = 0  # cells walked, and tolls for crates and traps
    length: int = 0  # cells walked


class Stage(NamedTuple):
    """A goal, and the puzzle as it stands before it."""

    goal: Goal
    before: World


Plan = tuple[Stage, ...]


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
        self.must_fight = bool(board.health_triggers) or any(needs(world, e) == "cleared" for e in board.exits)
        is_armed = settings.bombs or settings.fire
        self.fights_by_giant = self.must_fight and not is_armed and bool(board.named("giant"))
        self._hero_fights = is_armed or self.fights_by_giant
        wanted += ["giant", "crate"] if board.named("crate") and not settings.bombs else []
        self.landmarks = board.named(*wanted) + [c for c in board.named("crumble") if not is_wired(c.props)]
        self._walks: dict[int, dict[int, int]] = {}
        self._firing: dict[object, list[int]] = {}
        self.lured_gates = self._find_lured_gates()  # gates with plates that others can press, and those plates
        self.landmarks += self.lured_gates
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
        fights = list(self._fights(world, reached)) if self.must_fight else []
        if fights and (self.fights_by_giant or (world.soldiers and self._hero_fights)):  # These will not wait.
            goals = []
        for goal in goals:
            if not world.flags(goal.cell) & Cell.CRATE and (after := self._enter(world, goal)):
                yield (Stage(goal, world),), after
        if world.hero.giant:
            yield from self._tunnels(world, reached, [goal for goal in goals if world.flags(goal.cell) & Cell.CRATE])
        for goal, after in (*self._waits(world), *fights, *self._lures(world, goals)):
            yield (Stage(goal, world),), after

    def _tunnels(self, world: World, reached: dict[int, int], mouths: list[Goal]) -> Iterator[tuple[Plan, World]]:
        """A giant's ways through crates. Only those that come out somewhere new are worth a plan."""
        known = {*reached, *(goal.cell for goal in mouths)}
        queue = [((goal,), goal.length) for goal in mouths if goal.length <= world.hero.giant]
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
                self._settle(after)
                cost = trigger.props["after"] // TICKS_PER_CELL // 2
                yield Goal("wait", trigger.cell, pieces=frozenset({index}), cost=cost), after
                return

    def _lures(self, world: World, goals: list[Goal]) -> Iterator[tuple[Goal, World]]:
        """Someone else onto, or off, the plate of a shut gate that the hero has come to."""
        ahead = {goal.cell for goal in goals if world.flags(goal.cell) & Cell.BARRED}
        for gate, plates in self.lured_gates.items():
            walks = self.walks_to(plates[0])
            movers = [a for a in world.actors if self._is_mobile(a) and a.breed.post in walks and gate.cell in ahead]
            if movers:
                after = world.copy()
                chosen = min(movers, key=lambda actor: (actor.cell not in plates, walks[actor.breed.post]))
                lured = after.actors[world.actors.index(chosen)]
                lured.breed = replace(lured.breed, speed=0)
                lured.cell = _NOWHERE if gate.props["inverted"] else plates[0]
                self._settle(after)
                yield Goal("lure", plates[0], cost=_LURE_COST), after

    def _is_mobile(self, actor: Actor) -> bool:
        return bool(self.board.pieces[actor.breed.piece].props["speed"])

    def _find_lured_gates(self) -> dict[Piece, list[int]]:
        board = self.board
        posts = {mover.cell for mover in board.named("monster", "soldier", "spawner") if mover.props["speed"]}
        found = {}
        for gate in board.named("gate") if posts else ():
            switches = [board.pieces[index] for index in sorted(board.switches_of[gate.index])]
            if plates := [
                s.cell for s in switches if s.name == "plate" and not posts.isdisjoint(self.walks_to(s.cell))
            ]:
                found[gate] = plates
        return found

    def walks_to(self, plate: int) -> dict[int, int]:
        """The steps from each cell near a plate, with only walls and pits in the way."""
        if plate not in self._walks:
            walks = self._walks[plate] = {plate: 0}
            for cell in (queue := [plate]):
                for onward in (cell + offset for offset in self.board.steps if walks[cell] < _LURE_RANGE):
                    if onward not in walks and not self.board.flags[onward] & (Cell.WALL | Cell.PIT):
                        walks[onward] = walks[cell] + 1
                        queue.append(onward)
        return self._walks[plate]

    def _fights(self, world: World, reached: dict[int, int]) -> Iterator[tuple[Goal, World]]:
        after = world.copy()
        prey = [actor for actor in after.actors if not actor.breed.is_soldier and self._can_hit(world, actor, reached)]
        if prey:
            cost = sum(actor.health for actor in prey) * CRATE_COST // 4
            goal = Goal("defeat", prey[0].breed.post, pieces=frozenset(a.breed.piece for a in prey), cost=cost)
            for actor in prey:
                wound(after, actor, actor.health)
            self._settle(after)
            yield goal, after

    def _can_hit(self, world: World, actor: Actor, reached: dict[int, int]) -> bool:
        if self.settings.fire:
            key = (actor.breed.post, world.on)
            if key not in self._firing:
                self._firing[key] = list(firing_cells(world, actor.breed.post))
            if any(cell in reached for cell in self._firing[key]):
                return True
        for cell in (actor.breed.post, *actor.breed.beat[::3]) if self._hero_fights else ():
            for offset in self.board.steps:
                for line in range(cell, cell + offset * (REACH + 1), offset):
                    if line in reached:
                        return True
                    if world.flags(line) & STOPS_SHOTS:
                        break
        return not self._hero_fights and bool(world.soldiers) and self._is_outmatched(world, actor)

    def _is_outmatched(self, world: World, actor: Actor) -> bool:
        """Whether soldiers who can get at a monster are together stronger than it."""
        room = {actor.breed.post}
        for cell in (queue := [actor.breed.post]):
            for onward in (cell + offset for offset in self.board.steps):
                if onward not in room and not world.flags(onward) & STOPS_FEET and len(room) < _LURE_RANGE**2:
                    room.add(onward)
                    queue.append(onward)
        return actor.health <= sum(a.health for a in world.actors if a.breed.is_soldier and a.breed.post in room)

    def _settle(self, world: World) -> None:
        """Lets everything happen that would happen by itself, but for timed triggers and slow collapses."""
        pieces = self.board.pieces
        while True:
            for actor in world.actors:
                if actor.breed.speed and (actor.breed.mind != "guard" or actor.breed.beat):
                    actor.cell = _NOWHERE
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
