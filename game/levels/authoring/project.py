"""A Tiled project's own files: its custom types and its commands."""

import json
from collections.abc import Sequence
from typing import Any

from game.levels.authoring.tiled_types import TiledTypes
from game.levels.authoring.tmx import xml_bytes

# For a designer with Tiled 1.8 to pick. The project must not name it: later versions would then import it over the
# project's classes, which could no longer be given to layers.
OBJECT_TYPES = "objecttypes.xml"
COMMANDS = (
    ("Play", "F5", "play --watch %mapfile"),
    ("Check", "F6", "check %mapfile"),
    ("Check the pack", "Shift+F6", "check %mappath"),
    ("Add an empty level", "F7", "add %mappath"),
    ("Add an empty bonus level", "Shift+F7", "add %mappath --bonus"),
    ("List this map as a level", "F8", "add %mappath %mapfile"),
    ("List this map as a bonus level", "Shift+F8", "add %mappath %mapfile --bonus"),
    ("Review", "F9", "review %mapfile"),
    ("Review the pack", "Shift+F9", "review %mappath"),
)


def project_files(name: str, launcher: Sequence[str] = ("mazewick",)) -> dict[str, bytes]:
    """By path in the project's folder. `launcher` is the program that starts the game, with any arguments."""
    types = TiledTypes()
    project = {
        "automappingRulesFile": "",
        "commands": [_command(*command, launcher) for command in COMMANDS],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": types.for_project(),
    }
    return {f"{name}.tiled-project": _json_bytes(project), OBJECT_TYPES: xml_bytes(types.object_types())}


def session_file(name: str, first_map: str) -> dict[str, bytes]:
    """Opens the project on its first map. Without a session, Tiled 1.8 ignores a project that it is started with."""
    session = {
        "project": f"{name}.tiled-project",
        "openFiles": [first_map],
        "activeFile": first_map,
        "expandedProjectPaths": [".", "templates"],
    }
    return {f"{name}.tiled-session": _json_bytes(session)}


def _json_bytes(document: object) -> bytes:
    return (json.dumps(document, indent=4, sort_keys=True) + "\n").encode()


def _command(name: str, shortcut: str, arguments: str, launcher: Sequence[str]) -> dict[str, Any]:
    return {
        "name": name,
        "shortcut": shortcut,
        "command": launcher[0],
        "arguments": " ".join((*(f'"{word}"' for word in launcher[1:]), arguments)),
        "workingDirectory": "%mappath",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }
