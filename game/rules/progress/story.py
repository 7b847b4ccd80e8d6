"""The Story list: which levels of a pack a player sees, in what order, and which are locked."""

from dataclasses import dataclass

from game.rules.progress.model import Claim, PackProgress, Progress
from game.rules.progress.outline import PackOutline, current_ids, pack_progress


@dataclass(frozen=True)
class StoryEntry:
    id: str
    bonus: bool
    locked: bool
    completed: bool
    secret_found: bool


def story_list(progress: Progress, pack: PackOutline) -> list[StoryEntry]:
    """Every normal level, and each unlocked bonus level right after the level that unlocked it."""
    saved = pack_progress(progress, pack)
    completed = _completed(saved)
    rewards = secret_rewards(progress, pack)
    claimed = {claim.bonus for claim in saved.claims}
    normal = set(pack.levels)
    locked = normal - _within_reach(pack, completed) - completed - claimed - saved.opened
    locked -= _open_before_it_was_noted(pack, saved, current_ids(progress, pack))
    return [
        StoryEntry(level, level not in normal, level in locked, level in completed, level in rewards)
        for level in _listing_order(saved, pack, rewards)
    ]


def secret_rewards(progress: Progress, pack: PackOutline) -> dict[str, str | None]:
    """Each level whose secret is found, with the bonus level that it leads to. No two lead to the same one."""
    saved = pack_progress(progress, pack)
    claims = _in_order(saved)
    rewards: dict[str, str | None] = dict.fromkeys(claim.level for claim in claims)
    free = dict.fromkeys(pack.bonus_levels)
    tied = [(level, bonus) for level, bonus in pack.unlocks if bonus in free and bonus != level]
    for level, own in tied:
        if level in rewards and rewards[level] is None and own in free:
            rewards[level] = own
            del free[own]
    for claim in claims:
        if rewards[claim.level] is None and claim.bonus in free:
            rewards[claim.level] = claim.bonus
            del free[claim.bonus]
    # A clashing or null claim takes first what a spare claim holds open anyway, and then the next locked level.
    claimed, reached = {claim.bonus for claim in claims}, _completed(saved) | saved.opened
    for _, own in tied:
        free.pop(own, None)
    spare = [bonus for bonus in free if bonus in claimed]
    spare += [bonus for bonus in free if bonus not in claimed and bonus not in reached]
    for level in [level for level, bonus in rewards.items() if bonus is None]:
        if bonus := next((bonus for bonus in spare if bonus != level), None):
            rewards[level] = bonus
            spare.remove(bonus)
    return rewards


def secrets_found(progress: Progress, pack: PackOutline) -> frozenset[str]:
    """The levels of the pack whose secret exit has been taken."""
    return frozenset(claim.level for claim in pack_progress(progress, pack).claims) & {*pack.levels, *pack.bonus_levels}


def carried_score(progress: Progress, pack: PackOutline, *, without: str | None = None) -> int:
    """The sum of each won level's best score. Name the level being played in `without` to leave its best out."""
    levels = {*pack.levels, *pack.bonus_levels} - {without}
    return sum(record.best_score for level, record in pack_progress(progress, pack).levels.items() if level in levels)


def next_level(progress: Progress, pack: PackOutline, after: str | None = None) -> str | None:
    """The first open level not yet won, looking on from `after` and then from the top. None when all are won."""
    entries = story_list(progress, pack)
    start = next((index + 1 for index, entry in enumerate(entries) if entry.id == after), 0)
    return next(
        (entry.id for entry in entries[start:] + entries[:start] if not (entry.locked or entry.completed)), None
    )


def _within_reach(pack: PackOutline, completed: set[str]) -> set[str]:
    reach = pack.free_levels + len(completed.intersection(pack.levels))
    return set(pack.levels[:reach] if pack.free_levels else pack.levels)


def _open_before_it_was_noted(pack: PackOutline, saved: PackProgress, ids: dict[str, str]) -> set[str]:
    """Release 1.0 saved wins, but not which levels were open. They follow from the order that the pack then had."""
    completed = _completed(saved)
    order = tuple(ids.get(level, level) for level in pack.first.levels) if pack.first else pack.levels
    if (completed - saved.opened).isdisjoint(order):
        return set()
    if pack.first:
        return _within_reach(PackOutline(pack.id, order, (), pack.first.free_levels), completed)
    # Nobody could skip `free_levels` levels. So if that many lie before the last win, they were put in since.
    after = max(place for place, level in enumerate(pack.levels, 1) if level in completed)
    has_grown = len(set(pack.levels[:after]) - completed) >= pack.free_levels
    return set(pack.levels[after : after + (pack.free_levels if has_grown else 1)])


def _completed(saved: PackProgress) -> set[str]:
    return {level for level, record in saved.levels.items() if record.completed}


def _in_order(saved: PackProgress) -> list[Claim]:
    return sorted(saved.claims, key=lambda claim: (claim.held, claim.level, claim.bonus is None, claim.bonus or ""))


def _listing_order(saved: PackProgress, pack: PackOutline, rewards: dict[str, str | None]) -> list[str]:
    # A claim that lost out still keeps its bonus level open: nothing is locked again.
    opener = {claim.bonus: claim.level for claim in reversed(_in_order(saved))}
    opener.update({bonus: level for level, bonus in rewards.items()})
    reached = _completed(saved) | saved.opened
    unlocked = [bonus for bonus in pack.bonus_levels if bonus in opener or bonus in reached]
    followers: dict[str | None, list[str]] = {}
    for bonus in unlocked:
        followers.setdefault(opener.get(bonus), []).append(bonus)
    # Bonus levels whose opener has left the pack come last, each still ahead of those that it opened.
    strays = sorted(unlocked, key=lambda bonus: opener.get(bonus) in unlocked)
    listed: dict[str, None] = {}
    waiting = [*reversed(strays), *reversed(pack.levels)]
    while waiting:
        level = waiting.pop()
        if level not in listed:
            listed[level] = None
            waiting.extend(reversed(followers.get(level, ())))
    return list(listed)
