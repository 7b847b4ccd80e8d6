"""`mazewick render`: a picture of a whole map."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import DialectOption, LevelOption, SeedOption
from game.cli.output import say, warn
from game.cli.pictures import check_target, save
from game.levels import LoadedLevel
from game.rules import Replay, World
from game.rules.replay import discrepancy
from game.session.opening import open_level, read_replay
from game.stage.system.window import any_window

if TYPE_CHECKING:
    from PIL import Image


def command(
    path: Annotated[Path, typer.Argument(metavar="MAP", help="A map, a maze, or a pack with --level.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PNG", help="The picture to write.")],
    as_painted: Annotated[
        bool, typer.Option("--as-painted", help="Only what Tiled shows: 1:1, unlit, on black.")
    ] = False,
    proof: Annotated[Path | None, typer.Option("--proof", metavar="FILE", help="Draw this replay's route.")] = None,
    level: LevelOption = None,
    seed: SeedOption = None,
    dialect: DialectOption = None,
) -> None:
    """Draw a whole map, with its things and its secrets."""
    loaded = open_level(path, level, dialect, playable=not as_painted or proof is not None)
    replay = read_replay(proof) if proof else None
    if replay:
        replay = replace(replay, seed=replay.seed if seed is None else seed)
        if difference := discrepancy(loaded.level, replay):
            warn(f"{proof}: {difference}")
    check_target(output, [*loaded.files, *([proof] if proof else [])])
    image = _draw(loaded, as_painted, replay, replay.seed if replay else seed or 0)
    save(image, output)
    say(f"Wrote {output} ({image.width} x {image.height}).")


def _draw(loaded: LoadedLevel, as_painted: bool, replay: Replay | None, seed: int) -> Image.Image:
    any_window()
    from game.stage.pictures import poster, route

    image = poster.as_painted(loaded) if as_painted else poster.overview(loaded, World(loaded.level, seed))
    if replay:
        area = loaded.picture.painted_area if as_painted else poster.cells_of(loaded.picture)
        route.draw_route(image, area, loaded.picture, route.trace(loaded.level, replay))
    return image
