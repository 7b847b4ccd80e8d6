"""Finds the files of a part, so that adding one edits no list."""

import importlib
import pkgutil
from typing import Any


def files_with(name: str, package: str) -> dict[str, Any]:
    """What each module of a package holds under that name, by the module's own name."""
    found = pkgutil.iter_modules(importlib.import_module(package).__path__)
    modules = {each.name: importlib.import_module(f"{package}.{each.name}") for each in found}
    return {key: getattr(module, name) for key, module in modules.items() if hasattr(module, name)}
