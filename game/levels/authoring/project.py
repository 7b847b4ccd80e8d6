"""A Tiled project's own files, made from the rules' declarations: custom types, templates and commands."""

import json
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from game.levels.authoring.tmx import THINGS_TILESET, add, template_element, xml_bytes
from game.rules.catalogue import KINDS, MAP_PROPERTIES
from game.rules.declaration import Kind, Property

# Tiled 1.8 takes an object's default properties from this file, and later versions from the project's classes.
OBJECT_TYPES = "objecttypes.xml"
MAP_CLASS = "level"
COMMANDS = (
    ("Play", "F5", "play --watch %mapfile"),
    ("Check", "F6", "check %mapfile"),
    ("Check the pack", "Shift+F6", "check %mappath"),
)
_TILED_TYPES = {
    "flag": "bool",
    "whole": "int",
    "seconds": "float",
    "speed": "float",
    "object": "object",
    "route": "object",
}
_TERRAIN_COLOUR, _THING_COLOUR = "#8b9bb4", "#f9ae3b"


def project_files(name: str, launcher: Sequence[str] = ("mazewick",)) -> dict[str, bytes]:
    """By path in the project's folder. `launcher` is the program that starts the game, with any arguments."""
    project = {
        "automappingRulesFile": "",
        "commands": [_command(*command, launcher) for command in COMMANDS],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": [entry | {"id": number} for number, entry in enumerate(_property_types(), 1)],
    }
    things = f"../tilesets/{THINGS_TILESET.name}"
    return {
        f"{name}.tiled-project": _json_bytes(project),
        OBJECT_TYPES: xml_bytes(_object_types()),
        **{f"templates/{kind}.tx": xml_bytes(template_element(kind, things)) for kind in KINDS},
    }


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
        "arguments": " ".join((*launcher[1:], arguments)),
        "workingDirectory": "%mappath",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _property_types() -> Iterator[dict[str, Any]]:
    declared = (*MAP_PROPERTIES, *(item for kind in KINDS.values() for item in kind.properties))
    for name, values in {_enum_name(item): _enum_values(item) for item in declared if _is_enum(item)}.items():
        yield {"type": "enum", "name": name, "storageType": "string", "values": values, "valuesAsFlags": False}
    yield _class(MAP_CLASS, MAP_PROPERTIES, _TERRAIN_COLOUR, ["map"])
    for kind in KINDS.values():
        yield _class(kind.name, kind.properties, _colour(kind), ["object", "tile", "layer"])


def _class(name: str, properties: Sequence[Property], colour: str, use_as: list[str]) -> dict[str, Any]:
    members = [
        {"name": item.name, "type": _tiled_type(item), "value": _default(item)}
        | ({"propertyType": _enum_name(item)} if _is_enum(item) else {})
        for item in properties
    ]
    return {"type": "class", "name": name, "color": colour, "members": members, "useAs": use_as}


def _object_types() -> Element:
    root = Element("objecttypes")
    for kind in KINDS.values():
        listed = add(root, "objecttype", name=kind.name, color=_colour(kind))
        for item in kind.properties:
            enum = {"propertytype": _enum_name(item)} if _is_enum(item) else {}
            add(listed, "property", name=item.name, type=_tiled_type(item), **enum, default=_default(item))
    return root


def _colour(kind: Kind) -> str:
    return _TERRAIN_COLOUR if kind.terrain else _THING_COLOUR


def _tiled_type(declared: Property) -> str:
    return _TILED_TYPES.get(declared.type, "string")


def _default(declared: Property) -> object:
    return 0 if declared.default is None else declared.default  # Tiled's unset object is 0.


def _is_enum(declared: Property) -> bool:
    return declared.type in ("choice", "label")


def _enum_name(declared: Property) -> str:
    # A switch's colour may be blank and a key's may not, so they are two enums.
    return declared.name.title() + ("Label" if declared.type == "label" else "")


def _enum_values(declared: Property) -> list[object]:
    return list(declared.choices) if declared.default in declared.choices else [declared.default, *declared.choices]
