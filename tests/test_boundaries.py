"""The lines between the packages that import-linter cannot see."""

import ast

from game.rules.catalogue import KINDS
from tests.support.places import REPOSITORY

_NAMED_TUPLES = {"_replace", "_asdict", "_fields"}


def found(is_wrong, *packages):
    """Each place in those packages where `is_wrong(node, the module's tree)`."""
    paths = [path for package in packages for path in (REPOSITORY / "game" / package).rglob("*.py")]
    assert len(paths) > 10
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    return [(path.name, node.lineno) for path, tree in trees.items() for node in ast.walk(tree) if is_wrong(node, tree)]


def test_screens_sessions_and_commands_ask_for_no_class_by_its_name():
    def names_a_class(node, tree):
        if isinstance(node, ast.Compare) and getattr(node.left, "attr", "") in ("name", "kind"):
            return any(isinstance(part, ast.Constant) and part.value in KINDS for part in ast.walk(node))
        return isinstance(node, ast.Attribute) and node.attr in ("named", "of_kind")

    assert found(names_a_class, "views", "session", "cli") == []


def test_a_session_prints_nothing():
    def prints(node, tree):
        return getattr(node, "id", "") == "print" or getattr(node, "attr", "") in ("stdout", "stderr")

    assert found(prints, "session") == []


def test_one_module_reaches_for_the_libraries_private_names():
    def is_foreign(node, tree):
        if not isinstance(node, ast.Attribute) or node.attr[0] != "_" or node.attr[1] == "_":
            return False
        if node.attr in _NAMED_TUPLES or ast.unparse(node.value) in ("self", "cls", "super()"):
            return False
        return f"self.{node.attr}" not in ast.unparse(tree)  # Another instance of one of the module's own classes.

    assert {name for name, _ in found(is_foreign, "views", "stage")} == {"private_names.py"}
