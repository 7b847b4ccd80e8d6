"""A file a mechanic: its class name, properties, traits, hooks and lint. Every file here is loaded."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
