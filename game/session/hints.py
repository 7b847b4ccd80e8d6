"""The help that a player has asked for in one level: what is being looked for, and how much of it is shown."""

from enum import IntEnum
from itertools import islice

from game.prover.hints.adviser import Advice, Hint, KnownWin, Lost, Question
from game.prover.hints.goals import Deeds, Goal
from game.prover.hints.worker import Worker
from game.prover.roles import ordinary_exits
from game.rules import Run, World, each_tick, step
from game.session.mission import Mission
from game.session.proof_shelf import ProofShelf

BUDGET = 6.0  # seconds; twice as long after each question that it could not answer
_MOST_DOUBLINGS = 2
_GHOST_REST = 40  # ticks before it sets out, and again once it has arrived


class Detail(IntEnum):
    NONE = 0
    GOAL = 1
    WAY = 2
    GHOST = 3


class StoredWins:
    """A level's proofs. They are read when it is called, which may be in another process."""

    def __init__(self, mission: Mission) -> None:
        self._shelf, self._level_id = ProofShelf(mission.source, mission.pack, None), mission.level_id

    def __call__(self, like: World) -> list[KnownWin]:
        """Those on that world's seed that take no secret exit."""
        proofs = [
            proof
            for proof in self._shelf.candidates(self._level_id, like.level.fingerprint).values()
            if proof.seed == like.board.seed and not (proof.result and proof.result.exit == "secret_exit")
        ]
        return [KnownWin(World(like.level, like.board.seed, like.assists), proof.inputs) for proof in proofs]


class Ghost:
    """Plays a hint's errand on a world of its own, over and over."""

    def __init__(self, start: World, hint: Hint) -> None:
        self._start, self._inputs = start, list(islice(each_tick(hint.inputs), hint.errand.ticks))
        self.restart()

    def restart(self) -> None:
        self.world, self._age = self._start.copy(), -_GHOST_REST // 2

    @property
    def opacity(self) -> float:
        return min(1, 1 + 2 * self._age / _GHOST_REST, 1 - (self._age - len(self._inputs)) / _GHOST_REST)

    def step(self) -> None:
        if 0 <= self._age < len(self._inputs):
            step(self.world, self._inputs[self._age])
        self._age += 1
        if self._age >= len(self._inputs) + _GHOST_REST:
            self.restart()


class Hints:
    """A hint is for the world that it was asked in. It stays until its goal is met, or the puzzle goes another way.

    Asking from anywhere else checks it afresh, starting from the last hint, so that one hint leads on from another.
    """

    def __init__(self) -> None:
        self._mission: Mission | None = None
        self.hint: Hint | None = None
        self.detail = Detail.NONE
        self.ghost: Ghost | None = None
        self._trodden: set[int] = set()
        self._worker = Worker()
        self._last: KnownWin | None = None
        self._asked: World | None = None
        self._failures = 0

    @property
    def is_thinking(self) -> bool:
        return self._worker.is_busy

    @property
    def has_answer(self) -> bool:
        return self._worker.has_answer

    def begin(self, mission: Mission) -> None:
        """What he has found in a level stays known over its retries."""
        if self._mission is None or mission.loaded is not self._mission.loaded:
            self._trodden, self._last = set(), None
        self._mission = mission

    def ask(self, run: Run) -> None:
        """Shows more of a hint that is for this very moment. Otherwise `has_answer` turns true in a while."""
        if self.hint and self._last and _is_same(self._last.start, run.world):
            self._show(self.hint, run, self.detail + 1)
        elif not (self.is_thinking and self._asked and _is_same(self._asked, run.world)):
            self._put(run)

    def take_answer(self, run: Run) -> Advice:
        """A hint that play has overtaken is asked for again, which leaves it thinking."""
        advice, asked = self._worker.take(), self._asked
        assert asked
        self._failures = 0 if advice else min(self._failures + 1, _MOST_DOUBLINGS)
        if not isinstance(advice, Hint):
            self.drop()
            return advice if ordinary_exits(asked) else None
        self._last, self._deeds = KnownWin(asked, advice.inputs), Deeds(asked.board)
        if self._is_over(advice, run.world):
            self._put(run)
            return None
        is_same_goal = self.hint and _is_alike(self.hint.errand.goal, advice.errand.goal)
        self._show(advice, run, self.detail + 1 if is_same_goal else Detail.GOAL)
        return advice

    def resume_from(self, run: Run, lost: Lost) -> None:
        """Call it once the run has been rewound to the moment on offer."""
        assert lost.rewind
        self._last, self._deeds = KnownWin(run.world.copy(), lost.rewind.inputs), Deeds(run.world.board)
        self._show(lost.rewind, run, Detail.GOAL)

    def follow(self, world: World) -> None:
        """Call it after each tick of play."""
        self._trodden.add(world.hero.cell)
        if world.outcome != "playing":
            self.drop()
        elif self.hint and self._is_over(self.hint, world):
            self.hint, self.detail, self.ghost = None, Detail.NONE, None

    def drop(self) -> None:
        self._worker.forget()
        self.hint, self.detail, self.ghost = None, Detail.NONE, None

    def close(self) -> None:
        self._worker.close()

    def _put(self, run: Run) -> None:
        assert self._mission
        self._asked = world = run.world.copy()
        last = [self._last] if self._last and self._last.start.board.seed == world.board.seed else []
        self._worker.ask(
            Question(world, run.moments(), last, frozenset(self._trodden)),
            StoredWins(self._mission),
            BUDGET * 2**self._failures,
        )

    def _show(self, hint: Hint, run: Run, detail: int) -> None:
        assert self._last
        self.hint, self.detail = hint, Detail(min(detail, Detail.GHOST))
        self.ghost = Ghost(self._last.start, hint) if self.detail is Detail.GHOST else None
        run.rewound |= self.ghost is not None

    def _is_over(self, hint: Hint, world: World) -> bool:
        goal = hint.errand.goal
        if goal.verb in ("enter", "search", "step", "pull") and world.hero.cell == goal.to != hint.errand.way[0]:
            return True
        if goal.verb == "defeat" and all(actor.id != goal.actor for actor in world.actors):
            return True
        return self._deeds.standing(world) not in hint.errand.standings


def _is_same(one: World, other: World) -> bool:
    return one.board is other.board and one.tick == other.tick and one.state_hash() == other.state_hash()


def _is_alike(one: Goal, other: Goal) -> bool:
    return (one.verb, one.piece, one.actor) == (other.verb, other.piece, other.actor)
