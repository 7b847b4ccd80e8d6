"""Rebuilds the art and sound: `python -m assets.source [PART...]`. A part is a sub-package with a `build()`."""

import argparse
import importlib
import pkgutil
from pathlib import Path


def main() -> None:
    parts = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg]
    parser = argparse.ArgumentParser(prog="python -m assets.source", description="Rebuilds the art and sound.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)} (default: all)")
    chosen = parser.parse_args().parts or parts
    if unknown := [name for name in chosen if name not in parts]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(parts)}")
    for name in chosen:
        importlib.import_module(f"assets.source.{name}").build()
        print(f"built {name}")


if __name__ == "__main__":
    main()
