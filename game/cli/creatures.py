"""`mazewick creatures`: lists the Den's species, and imports more from PokeAPI."""

from typing import Annotated

import typer
from msgspec.structs import asdict
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from game.cli.options import JsonOption, ProfileOption
from game.cli.output import print_json, say, warn
from game.rules.battle import Species
from game.storage.den import Den
from game.storage.pokeapi import ImportResult, ImportStep, default_api, import_species
from game.storage.profiles import open_profile

app = typer.Typer(help="Lists the Den's species, or imports more from PokeAPI.", rich_markup_mode=None)


@app.command("import")
def import_(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="English names or numbers.")],
    api: Annotated[str | None, typer.Option(metavar="URL", help="A PokeAPI server other than the public one.")] = None,
    sprites: Annotated[bool, typer.Option("--sprites", help="Fetch pictures too.")] = False,
    profile: ProfileOption = None,
) -> None:
    """Adds species from PokeAPI. Replies are cached, so a second import works offline."""
    den = Den(open_profile(profile))
    results: list[ImportResult] = []
    columns = TextColumn("Importing {task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(*columns, console=Console()) as bar:
        task = bar.add_task("", total=1)
        for report in import_species(names, default_api() if api is None else api, den.profile.home, sprites=sprites):
            if isinstance(report, ImportStep):
                bar.update(task, completed=report.share, description=report.name)
            else:
                results.append(report)
    den.take_in_imports()
    for result in results:
        if result.species:
            say(f"Imported {_summary(result.species)}. {den.whereabouts(result.species)}")
        if result.problem:
            warn(f"mazewick: {result.problem}")
    _tell_notices(den)
    if not all(result.species for result in results):
        raise typer.Exit(2)


@app.command("list")
def list_(as_json: JsonOption = False, profile: ProfileOption = None) -> None:
    """Lists every known species, the game's own and the imported."""
    den = Den(open_profile(profile))
    held, imported = den.creatures, den.imported
    _tell_notices(den)
    if as_json:
        print_json([_as_json(species) | {"imported": name in imported} for name, species in den.species.items()])
        return
    for name, species in den.species.items():
        notes = [f"yours is level {held[name].level}"] if name in held else []
        say(", ".join([_summary(species), *(["imported"] if name in imported else []), *notes]))


def _summary(species: Species) -> str:
    count = len(species.lessons)
    return f"{species.id} ({'/'.join(species.types)}), {count} move{'' if count == 1 else 's'}"


def _as_json(species: Species) -> dict[str, object]:
    moves = [
        {
            "name": lesson.move.id,
            "level": lesson.level,
            "power": lesson.move.power,
            "type": lesson.move.type,
            "category": lesson.move.category,
            "accuracy": lesson.move.accuracy,
        }
        for lesson in species.lessons
    ]
    return {"name": species.id, "types": species.types, "stats": asdict(species.base), "moves": moves}


def _tell_notices(den: Den) -> None:
    for notice in den.profile.take_notices():
        warn(f"mazewick: {notice}")
