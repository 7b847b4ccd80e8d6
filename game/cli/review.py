"""`mazewick review`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption, JsonOption, LevelOption, SeedOption
from game.cli.output import print_json, say, warn
from game.cli.pictures import check_target, save
from game.cli.proving import progress_bar
from game.levels import Pack
from game.session import review_words as words
from game.session.checking import CheckOptions
from game.session.opening import open_named, read_replay
from game.session.reviewing import DEFAULT_BUDGET, DEFAULT_PLAYERS, Reviewed, levels_of, review
from game.stage.system.window import any_window

_BAR = 16  # characters


def command(
    path: Annotated[Path, typer.Argument(metavar="MAP", help="A map, a maze or a pack.")],
    budget: Annotated[float, typer.Option(metavar="SECONDS", help="The time for each level.")] = DEFAULT_BUDGET,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PNG", help="Draw the review, or a pack's chart.")
    ] = None,
    players: Annotated[
        int, typer.Option(metavar="N", min=0, max=100_000, help="How many players to simulate.")
    ] = DEFAULT_PLAYERS,
    store: Annotated[
        list[Path] | None, typer.Option(metavar="REPLAY", help="Count your own win too. Repeat it for more.")
    ] = None,
    level: LevelOption = None,
    seed: SeedOption = None,
    dialect: DialectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say whether a level plays as intended: medals, shortcuts, slack and simulated players."""
    options = CheckOptions(budget=budget, seed=seed or 0, offered={file: read_replay(file) for file in store or ()})
    opened = open_named(path, level, dialect)
    levels = levels_of(opened, level, dialect)
    pack = opened if isinstance(opened, Pack) and level is None else None
    if output:
        check_target(output, [*(file for each in levels for file in each.loaded.files), *(store or ())])
        if not pack:
            any_window()  # Without a display, say so before the work and not after it.
    with progress_bar("Reviewing", len(levels)) as advance:
        review(opened, levels, options, players, lambda share: advance(share, "Reviewed"))
    if as_json:
        print_json([_as_json(each, options.seed) for each in levels] if pack else _as_json(levels[0], options.seed))
    else:
        for each in levels:
            _say_review(each, options.seed)
        if pack:
            _say_chart(levels)
    if output:
        from game.views.review import chart, sheet

        image = chart.draw(pack.title, levels) if pack else sheet.draw(levels[0], options.seed)
        save(image, output)
        (warn if as_json else say)(f"Wrote {output} ({image.width} x {image.height}).")


def _say_review(each: Reviewed, seed: int) -> None:
    found, level, shown = each.review, each.loaded.level, set[Path]()

    def say_proof(path: Path | None) -> None:
        if path:
            say(f"      {path.name if shown else path}")
            shown.add(path)

    say(each.id + (f" (for seed {seed} alone)" if level.is_random else ""))
    if found.win:
        say(f"  Won in {words.seconds(found.ticks)}")
        say_proof(each.paths[found.win])
    say("  Medals")
    for name, medal in found.medals.items():
        say(f"    {name}: {medal.verdict}: {medal.reason}")
        say_proof(each.paths[medal.proof] if medal.proof else None)
    if found.win:
        say("  A win can do without" if found.unneeded else "  No win was found that leaves anything out")
    for proof in dict.fromkeys(thing.proof for thing in found.unneeded):
        for thing in (thing for thing in found.unneeded if thing.proof == proof):
            say(f"    {words.of_unneeded(thing)}")
        say_proof(each.paths[proof])
    if found.win:
        say(f"  Slack: {words.of_slack(level, found)}")
        say("  Simulated players (a model, not people)")
        for line in words.of_players(level, found.players):
            say(f"    {line}")
    for note in found.notes:
        say(f"  Note: {note.text}")


def _say_chart(levels: Sequence[Reviewed]) -> None:
    lengths = [each.review.usual_ticks for each in levels]
    longest, wide = max(length or 1 for length in lengths), min(28, max(5, *(len(each.id) for each in levels)))
    say("")
    say(f"{'Level':<{wide}}  {'Length':<{_BAR + 8}}  {'Lose # or are hit +':<{_BAR + 5}}  Slack")
    for each, length in zip(levels, lengths, strict=True):
        lost, hit = words.failure_share(each.review.players)
        time = f"{words.seconds(length):>7} {'#' * round(_BAR * (length or 0) / longest):<{_BAR}}"
        marks = ("#" * round(_BAR * lost)).ljust(round(_BAR * (lost + hit)), "+")
        share = words.of_failures(each.review.players)
        slack = "-" if each.review.slack is None else each.review.slack
        say(f"{each.id[:wide]:<{wide}}  {time}  {share:>4} {marks:<{_BAR}}  {slack:>5}")


def _as_json(each: Reviewed, seed: int) -> dict[str, object]:
    found, level, players = each.review, each.loaded.level, each.review.players

    def place(spot: tuple[int, int] | None) -> dict[str, int | None]:
        return dict(zip("xy", level.name_of(*spot) if spot else (None, None), strict=True))

    return {
        "id": each.id,
        "seed": seed,
        "ticks": found.ticks,
        "proof": found.win and str(each.paths[found.win]),
        "medals": {name: medal.verdict for name, medal in found.medals.items()},
        "medal_reasons": {name: medal.reason for name, medal in found.medals.items()},
        "medal_proofs": {name: str(each.paths[medal.proof]) for name, medal in found.medals.items() if medal.proof},
        "unneeded": [
            {"class": thing.kind, **place(thing.spot), "proof": str(each.paths[thing.proof]), "hits": thing.hits}
            for thing in found.unneeded
        ],
        "slack_ticks": found.slack,
        "tightest": found.tightest and place(found.tightest),
        "players": {
            "runs": players.runs,
            "won": players.won,
            "unhurt": players.unhurt,
            "stuck": players.stuck,
            "median_ticks": players.median_ticks,
            "suggested_par": players.par,
            "hits": [{**place(spot), "count": count} for spot, count in players.hits],
        },
        "notes": [{"message": note.text, **place(note.spot)} for note in found.notes],
    }
