"""The files of a checkout that follow from the rules' declarations."""

from pathlib import Path

from game.folders import TILEMAPS
from game.levels.authoring.project import project_files
from game.levels.authoring.reference import with_tables
from game.levels.authoring.templates import template_files

_REFERENCE = TILEMAPS.parent / "docs" / "reference.md"


def generated_files() -> dict[Path, bytes]:
    files = {TILEMAPS / name: data for name, data in (project_files("mazewick") | template_files()).items()}
    return files | {_REFERENCE: with_tables(_REFERENCE.read_text(encoding="utf-8")).encode()}
