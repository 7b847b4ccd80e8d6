"""A review in words, for the terminal and for the picture."""

from game.prover.review.findings import Players, Review, Unneeded
from game.prover.review.slack import AMPLE
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.level import Level

_WORST_PLACES = 3


def seconds(ticks: int | None) -> str:
    return "-" if ticks is None else f"{ticks / TICKS_PER_SECOND:.1f} s"


def of_unneeded(thing: Unneeded) -> str:
    cost = {0: "", 1: ", at the cost of a life"}.get(thing.hits, f", at the cost of {thing.hits} lives")
    return thing.name + cost + (f" (it is used for {thing.serves})" if thing.serves else "")


def of_slack(level: Level, review: Review) -> str:
    if review.slack is None:
        return "not measured" + (". Raise --budget" if review.win else "")
    if review.slack >= AMPLE:
        return f"{review.slack} ticks or more, which is ample"
    where = f", tightest at {level.spell(*review.tightest)}" if review.tightest else ""
    return f"{review.slack} tick{'s' * (review.slack != 1)}{where}"


def of_players(level: Level, players: Players) -> list[str]:
    if not players.runs:
        return ["none were run"]
    lines = [f"{players.won} of {players.runs} win, {players.unhurt} of them unhurt"]
    if players.won:
        lines[0] += f", in a median of {seconds(players.median_ticks)}"
    if players.stuck:
        lines.append(f"{players.stuck} got stuck where the plan no longer fitted; a person might not")
    if players.hits:
        worst = (f"{level.spell(*spot)} ({count})" for spot, count in players.hits[:_WORST_PLACES])
        lines.append(f"hit most at {'; '.join(worst)}")
    if players.par:
        now = f"it is {level.settings.par / TICKS_PER_SECOND:g}" if level.settings.par else "there is none"
        lines.append(f"suggested par: {players.par} s ({now})")
    return lines


def failure_share(players: Players) -> tuple[float, float]:
    """Of the players who were not stuck: the share who lost, and the share who won but were hit."""
    ended = players.runs - players.stuck
    return ((ended - players.won) / ended, (players.won - players.unhurt) / ended) if ended else (0, 0)


def of_failures(players: Players) -> str:
    return f"{sum(failure_share(players)):.0%}" if players.runs > players.stuck else "-"
