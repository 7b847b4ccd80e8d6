"""Runs the real Tiled without a screen."""

import os
import subprocess


def resave(source, target, *options):
    """Opens a map in Tiled and saves it again as `target`, in the format of that name."""
    settings = str(target.parent / ".settings")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": settings}
    form = "tmx" if target.suffix == ".tmx" else "json"
    command = ["tiled", *options, "--export-map", form, str(source), str(target)]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=120)
    return target


def essence(level):
    """All of a level that a player could notice."""
    things = [(thing.kind, thing.x, thing.y, thing.width, thing.height, dict(thing.props)) for thing in level.things]
    return level.width, level.height, level.terrain, things, level.settings, level.fingerprint
