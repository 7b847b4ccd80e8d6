"""A new class works, and gets no wrong verdict, with no edit outside its own file."""

import ast
import pickle
from graphlib import TopologicalSorter

import pytest

from game.prover.dead_ends import find_dead_ends
from game.prover.deadline import Deadline
from game.prover.verdicts import Task, search, survey
from game.rules import EventKind, World
from game.rules.actor import Actor
from game.rules.declaration import KINDS, Kind
from game.rules.geometry import Cell
from game.rules.things.pickups import Coin
from game.rules.traits import Barrier, Moves
from tests.support.ascii_level import ascii_level, ascii_world, cell_of, play
from tests.support.places import REPOSITORY

# These spell the words of stored formats, such as a replay's exit, or list the fields of traits.
FORMATS = {"replay.py", "result.py", "known.py"}


@pytest.fixture(autouse=True)
def _forget_trial_classes():
    declared = dict(KINDS)
    yield
    KINDS.clear()
    KINDS.update(declared)


def verdict_on(drawing, name):
    task = Task(ascii_level(drawing, {"?": name}))
    found = survey(task).exits[0]
    return (search(task, 0, 5) if found.verdict == "undecided" else found).verdict


def test_the_engine_lint_and_prover_name_no_class():
    rules = REPOSITORY / "game" / "rules"
    files = [*rules.glob("*.py"), *rules.glob("minds/*.py"), *(REPOSITORY / "game" / "prover").rglob("*.py")]
    named = set()
    for path in files:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        # A property or an event may share its name with a class.
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
        declared = {call.args[0] for call in calls if ast.unparse(call.func) in ("Property", "EventKind.named")}
        # So may a field, or a word in a sentence.
        listed = (
            node for node in ast.walk(tree) if isinstance(node, ast.Assign) and "__slots__" in ast.unparse(node.targets)
        )
        worded = (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
        declared |= {part for node in (*listed, *worded) for part in ast.walk(node)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and node.value in list(KINDS) and node not in declared:
                named |= set() if path.name in FORMATS else {(path.name, node.value)}
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("game.rules.things"):
                named.add((path.name, node.module))
    assert named == set()


def test_no_import_in_the_rules_runs_in_a_circle_but_for_a_types_name():
    imports = {}
    for path in (REPOSITORY / "game" / "rules").rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        tree.body = [
            node for node in tree.body if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING")
        ]
        found = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        module = ".".join(path.relative_to(REPOSITORY).with_suffix("").parts)
        imports[module] = {
            name for node in found for alias in node.names for name in (node.module, f"{node.module}.{alias.name}")
        }
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("game.rules.world") < order.index("game.rules.step")


def test_traits_alone_give_play_proofs_and_arguments():
    class Catapult(Kind):
        name = "catapult"

        def traits(self, props):
            yield Moves(by=(3, 0))

    assert verdict_on("@?__.E", "catapult") == "beatable"
    assert verdict_on("@?___.E", "catapult") == "unbeatable"


def test_a_hook_with_no_traits_silences_the_arguments_and_the_warnings():
    class Drawbridge(Kind):
        name = "drawbridge"

        def on_enter(self, world, piece, who):
            world.set_flag(piece.cell + 2, Cell.PIT, False)

    assert verdict_on("@?._E", "drawbridge") == "beatable"
    risky = "$R.r@.R?E"
    assert find_dead_ends(World(ascii_level(risky, {"?": "coin"})), Deadline(30))
    assert not find_dead_ends(World(ascii_level(risky, {"?": "drawbridge"})), Deadline(30))


def test_a_hook_added_to_inherited_traits_is_not_modelled():
    class Dynamite(Coin):
        name = "dynamite"

        def on_stand(self, world, piece, who):
            world.set_flag(piece.cell + 1, Cell.WALL, False)

    assert verdict_on("@?#E", "dynamite") == "beatable"


def test_a_timer_that_never_ends_and_a_state_of_its_own_trouble_nobody():
    class Blinker(Kind):
        name = "blinker"

        def on_start(self, world, piece):
            world.set_timer(piece, 30)

        def on_timer(self, world, piece, left):
            world.set_state(piece, not world.states.get(piece.index))
            world.set_flag(piece.cell + 1, Cell.PIT, not world.states[piece.index])
            world.set_timer(piece, 30)

    assert verdict_on("@?_E", "blinker") == "beatable"
    world = ascii_world("@?_E", {"?": "blinker"})
    before = world.copy()
    play(world, "30")
    assert (before.states, list(world.states.values())) == ({}, [True])


def test_a_barrier_that_nothing_opens_is_refuted():
    class Statue(Kind):
        name = "statue"

        def traits(self, props):
            yield Barrier(Cell.NO_FEET)

    assert verdict_on("@?E", "statue") == "unbeatable"


def test_hooks_say_who_acted():
    seen = []

    class Tripwire(Kind):
        name = "tripwire"

        def on_enter(self, world, piece, who):
            seen.append("hero" if who is world.hero else "actor" if isinstance(who, Actor) else who.name)

    play(ascii_world("@O?..\n#####\nE..?c", {"?": "tripwire"}), "45 right")
    assert seen == ["boulder", "actor", "hero"]


def test_a_hook_steers_the_hero_and_what_he_pushes():
    class Chute(Kind):
        name = "chute"

        def steer(self, world, piece, who, heading, wish):
            return (0, 1)

    world = ascii_world("@O?#\n##?#\n##?#\nE#.#", {"?": "chute"})
    play(world, "40 right, 60")
    assert (cell_of(world), list(world.boulders)) == ((2, 2), [world.board.cell(2, 3)])


def test_a_declared_event_is_like_any_other():
    boing = EventKind.named("boing")
    assert (boing, boing.name, boing.value, type(boing)) == ("boing", "BOING", "boing", EventKind)
    assert pickle.loads(pickle.dumps(boing)) is boing is EventKind("boing")
