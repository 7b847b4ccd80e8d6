"""The rules' declarations as Tiled's custom types."""

from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from game.levels.authoring.tmx import add
from game.levels.world_map.classes import WORLD_CLASSES
from game.rules.catalogue import KINDS, MAP_PROPERTIES
from game.rules.declaration import Kind, Property

MAP_CLASS = "level"
_TILED_TYPES = {"flag": "bool", "whole": "int", "seconds": "float", "speed": "float"} | {
    "object": "object",
    "route": "object",
}
# Tiled's lists of values cannot be typed into. So a label is plain text, and an amount's numbers are listed.
_ONE_OF = ("choice", "amount")
_AMOUNTS = [str(number) for number in range(2, 21)]
_TERRAIN_COLOUR, _THING_COLOUR = "#8b9bb4", "#f9ae3b"


class TiledTypes:
    """A property of any type that Tiled lacks is a string."""

    def __init__(self) -> None:
        self._enums: dict[str, dict[str, Any]] = {}
        self._enum_names: dict[Property, str] = {}
        for owner, properties in ((MAP_CLASS, MAP_PROPERTIES), *((k.name, k.properties) for k in KINDS.values())):
            for declared in properties:
                if declared.type in _ONE_OF or is_list_of_choices(declared):
                    self._add_enum(owner, declared)

    def for_project(self) -> list[dict[str, Any]]:
        """Tiled 1.8 takes only the enums from these."""
        enums = ({"type": "enum", "name": name, "storageType": "string"} | enum for name, enum in self._enums.items())
        classes = (
            self._class(kind.name, kind.properties, _colour(kind), ["object", "tile", "layer"])
            for kind in (*KINDS.values(), *WORLD_CLASSES)
        )
        types = (*enums, self._class(MAP_CLASS, MAP_PROPERTIES, _TERRAIN_COLOUR, ["map"]), *classes)
        return [entry | {"id": number} for number, entry in enumerate(types, 1)]

    def object_types(self) -> Element:
        """Tiled 1.8's form of the classes."""
        root = Element("objecttypes")
        for kind in (*KINDS.values(), *WORLD_CLASSES):
            listed = add(root, "objecttype", name=kind.name, color=_colour(kind))
            for attributes in self.attributes(kind.properties, "default"):
                add(listed, "property", **attributes)
        return root

    def attributes(self, properties: Sequence[Property], value_key: str = "value") -> Iterator[dict[str, object]]:
        """Of a `<property>` for each, at its default."""
        for declared in properties:
            kind = _TILED_TYPES.get(declared.type, "string")
            enum = {"propertytype": self._enum_names[declared]} if declared in self._enum_names else {}
            default = declared.default
            if default is None:  # Tiled's unset object is 0. It has no unset number or flag, but blank text will do.
                kind, default = (kind, 0) if kind == "object" else ("string", "")
            yield {"name": declared.name, "type": kind, **enum, value_key: default}

    def _class(self, name: str, properties: Sequence[Property], colour: str, use_as: list[str]) -> dict[str, Any]:
        members = [
            {key.replace("propertytype", "propertyType"): value for key, value in attributes.items()}
            for attributes in self.attributes(properties)
        ]
        return {"type": "class", "name": name, "color": colour, "members": members, "useAs": use_as}

    def _add_enum(self, owner: str, declared: Property) -> None:
        """Properties of one name share an enum, unless their values differ."""
        is_list, values = is_list_of_choices(declared), list(declared.choices)
        if declared.type == "amount":
            values += _AMOUNTS
        if not is_list and declared.default not in values:
            values.insert(0, str(declared.default or ""))
        enum = {"values": values, "valuesAsFlags": is_list}
        plain = declared.name.title()
        same = (name for name, other in self._enums.items() if name.startswith(plain) and other == enum)
        name = next(same, f"{plain}Of{owner.title()}" if plain in self._enums else plain)
        self._enums[name], self._enum_names[declared] = enum, name


def is_list_of_choices(declared: Property) -> bool:
    """Whether it takes any number of its choices. Tiled shows those as boxes to tick, and saves them between commas."""
    return bool(declared.choices) and declared.type not in (*_ONE_OF, "label", "drops", *_TILED_TYPES)


def _colour(kind: Kind) -> str:
    return _TERRAIN_COLOUR if kind.terrain else _THING_COLOUR
