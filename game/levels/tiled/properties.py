"""Custom properties of every type, as plain values. Whether a value suits its class is for the rules to say."""

import math
from dataclasses import dataclass
from typing import Any

from game.levels.tiled import fields
from game.levels.tiled.fields import Raw
from game.levels.tiled.xml_layout import check_nesting
from game.rules.declaration import Property, squash
from game.rules.values import WrongValueError, coerce

Properties = dict[str, Any]

_ANY_FLAG = Property("flag", "flag", None, "")


@dataclass(frozen=True, slots=True)
class Reference:
    """The id of another object."""

    object_id: int


def read_properties(owner: Raw) -> Properties:
    """An unset colour, file or object is None, which still wins over an inherited value."""
    listed = owner.get("properties")
    if isinstance(listed, dict):  # JSON before Tiled 1.2.
        types = fields.record(owner, "propertytypes")
        return {name: _value({"type": types.get(name), "value": value}, 0) for name, value in listed.items()}
    return {fields.text(entry, "name"): _value(entry, 0) for entry in fields.records(owner, "properties")}


def inherit(base: Properties, own: Properties) -> Properties:
    """`own` wins, however the two spell a name."""
    if not base or not own:
        return own or base
    taken = {squash(name) for name in own}
    return {name: value for name, value in base.items() if squash(name) not in taken} | own


def lookup(properties: Properties, name: str) -> Any:
    return next((value for key, value in properties.items() if squash(key) == squash(name)), None)


def without_list(value: Any, declared: Property) -> Any:
    """A list property as one value: its only item, pages for a text, and otherwise words between commas."""
    if not isinstance(value, list):
        return value
    if len(value) < 2:
        return value[0] if value else None
    if all(isinstance(item, str | int | float) for item in value):
        return ("\n\n" if declared.type == "text" else ", ").join(map(str, value))
    return [f"object {item.object_id}" if isinstance(item, Reference) else item for item in value]


def _value(entry: Raw, depth: int) -> Any:
    check_nesting(depth, "properties")
    value = entry.get("value")
    match entry.get("type"), value:
        case "list", list():
            return [_value(item, depth + 1) for item in fields.records(entry, "value")]
        case "class", list():
            return {fields.text(item, "name"): _value(item, depth + 1) for item in fields.records(entry, "value")}
        case _, dict():
            return {name: _value({"value": member}, depth + 1) for name, member in value.items()}
        case _, list():
            return [_value({"value": item}, depth + 1) for item in value]
        case "color" | "file" | "object", "":
            return None
        case "bool", str():
            return value if as_flag(value) is None else as_flag(value)
        case "int" | "float", str():
            return _number(value)
        case "object", _:
            return as_reference(value)
        case _, str():
            return value.encode("utf-8", "replace").decode()  # JSON can hold half of a surrogate pair.
    return value


def as_flag(value: Any) -> bool | None:
    """Read as the rules read flags. None if it is unset, or no flag."""
    try:
        flag: bool | None = coerce(_ANY_FLAG, value)
    except WrongValueError:
        return None
    return flag


def as_reference(value: Any) -> Any:
    """A `Reference` if `value` is an object's id, None if it is 0, and otherwise unchanged."""
    number = _number(value) if isinstance(value, str) else value
    if type(number) is not int:
        return value
    return Reference(number) if number else None


def _number(text: str) -> int | float | str:
    try:
        number = float(text)
    except ValueError:
        return text
    if not math.isfinite(number):
        return text
    return int(number) if number.is_integer() else number
