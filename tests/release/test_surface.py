"""A program written against release 1.0 keeps working. Never edit this to make a change pass."""

import sys
from importlib.util import find_spec

import pytest

from game.cli.main import main
from tests.release import surface
from tests.release.sample import recorded


def differences(name, old, new):
    if new is None:
        yield f"{name} is gone"
        return
    if "value" in old and old["value"] != new.get("value"):
        yield f"{name} was {old['value']}"
    if "arguments" in old:
        yield from (f"{name}: {broken}" for broken in surface.broken_calls(old["arguments"], new.get("arguments", [])))
    for member, described in old.get("members", {}).items():
        yield from differences(f"{name}.{member}", described, new.get("members", {}).get(member))


@pytest.mark.parametrize("module", surface.MODULES)
def test_offered_names_members_and_arguments_stay(module):
    now = surface.offered(module)
    then = {key.split(":")[1]: old for key, old in recorded("names").items() if key.startswith(f"{module}:")}
    assert then
    assert [found for name, old in then.items() for found in differences(name, old, now.get(name))] == []


def test_the_other_paths_that_its_docs_name_stay():
    from game.rules.replay import RULES_VERSION

    assert RULES_VERSION >= 1
    assert find_spec("game.__main__")
    assert find_spec("game.levels.authoring.__main__")


@pytest.mark.parametrize("command", surface.COMMANDS)
def test_a_command_takes_what_it_took(command, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["mazewick", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        assert not ended.value.code
        return capsys.readouterr().out

    then, now = recorded("commands")[command], surface.usage(command, run)
    assert then["flags"].items() <= now["flags"].items()
    assert now["required"] <= then["required"]
    assert now["most"] >= then["most"]


@pytest.mark.parametrize(
    "call", [pytest.param(call, marks=[pytest.mark.display] * (call == "timedemo")) for call in recorded("json")]
)
def test_json_keeps_its_keys(call, tmp_path):
    assert set(recorded("json")[call]) - surface.key_paths(surface.json_of(call, tmp_path)) == set()
