"""The ways in which progress grows. Each is a merge with a small piece, so none can take anything away."""

from dataclasses import dataclass

from game.rules.progress.merging import merge
from game.rules.progress.model import (
    ASSISTED,
    EXIT,
    LARGEST_NUMBER,
    PLAIN,
    REWOUND,
    SECRET_EXIT,
    BestRun,
    Choice,
    Claim,
    Creature,
    Egg,
    LevelRecord,
    PackProgress,
    Progress,
    course,
)
from game.rules.progress.outline import PackOutline, current_ids, pack_progress
from game.rules.progress.story import secret_rewards, story_list

RANKED_SEED = 0


@dataclass(frozen=True)
class Win:
    """One won run."""

    level_id: str
    fingerprint: str
    ticks: int
    replay: str
    seed: int = RANKED_SEED
    score: int = 0
    secret: bool = False  # It left by a secret exit.
    medals: frozenset[str] = frozenset()
    rewound: bool = False
    assisted: bool = False
    eggs: tuple[tuple[str, int], ...] = ()  # Species and level.

    @property
    def exit(self) -> str:
        return SECRET_EXIT if self.secret else EXIT

    def can_earn(self, medal: str) -> bool:
        """Par is the time for the ordinary exit."""
        return not self.assisted and not (self.secret and medal == "par")


def record_win(progress: Progress, pack: PackOutline, win: Win) -> Progress:
    """An assisted run completes the level, scores, and finds its secret and eggs, but earns no time and no medal."""
    marks = frozenset(mark for mark, used in ((REWOUND, win.rewound), (ASSISTED, win.assisted)) if used)
    timed = not win.assisted and win.seed == RANKED_SEED
    record = LevelRecord(
        wins=marks or frozenset({PLAIN}),
        best_runs={course(win.fingerprint, win.exit): BestRun(win.ticks, win.rewound, win.replay)} if timed else {},
        best_score=win.score,
        ranked_score=0 if win.assisted else win.score,
        medals=frozenset(filter(win.can_earn, win.medals)),
        exits=frozenset({win.exit}),
    )
    # Settled first: once the level counts as completed, a claim that only implied it would move on to another.
    progress = settle(progress, pack)
    rewards = secret_rewards(progress, pack)
    claims: frozenset[Claim] = frozenset()
    if win.secret and win.level_id not in rewards:
        found = _with_claims(progress, pack, frozenset({Claim(len(rewards), win.level_id, None)}))
        claims = frozenset({Claim(len(rewards), win.level_id, secret_rewards(found, pack)[win.level_id])})
    ids = current_ids(progress, pack)
    held = {
        (egg.species, egg.level)
        for egg in progress.eggs
        if (egg.pack_id, ids.get(egg.level_id)) == (pack.id, win.level_id)
    }
    eggs = frozenset(Egg(pack.id, win.level_id, *egg) for egg in set(win.eggs) - held)
    won = PackProgress({win.level_id: record}, claims, frozenset(pack.levels) & {win.level_id})
    return settle(merge(progress, Progress({pack.id: won}, eggs)), pack)


def settle(progress: Progress, pack: PackOutline) -> Progress:
    """Writes down all that follows from the pack as it is today, so that no update of it can take that away."""
    saved = pack_progress(progress, pack)
    opened = frozenset(entry.id for entry in story_list(progress, pack) if not (entry.locked or entry.bonus))
    noted = PackProgress(saved.levels, opened=opened, renamed=saved.renamed)
    return settle_secrets(merge(progress, Progress({pack.id: noted})), pack)


def settle_secrets(progress: Progress, pack: PackOutline) -> Progress:
    """Writes down the bonus levels that clashing and null claims have taken, so that editing the pack keeps them."""
    written = {(claim.level, claim.bonus) for claim in pack_progress(progress, pack).claims}
    rewards = secret_rewards(progress, pack)
    implied = [(level, bonus) for level, bonus in rewards.items() if bonus and (level, bonus) not in written]
    claims = frozenset(Claim(len(rewards), level, bonus) for level, bonus in implied)
    return _with_claims(progress, pack, claims) if claims else progress


def with_creature(progress: Progress, species: str, experience: int, *, shiny: bool = False) -> Progress:
    """A capture, a hatching or experience earned. The higher experience is kept, and a shiny stays shiny."""
    return merge(progress, Progress(creatures={species: Creature(experience, shiny)}))


def with_species(progress: Progress, name: str, document: str) -> Progress:
    return merge(progress, Progress(species={name: document}))


def with_choice(progress: Progress, key: str, values: tuple[str, ...], device: str) -> Progress:
    earlier = progress.choices.get(key)
    if earlier and earlier.values == values:
        return progress
    counter = min(earlier.counter + 1, LARGEST_NUMBER) if earlier else 1
    return merge(progress, Progress(choices={key: Choice(counter, device, values)}))


def _with_claims(progress: Progress, pack: PackOutline, claims: frozenset[Claim]) -> Progress:
    return merge(progress, Progress({pack.id: PackProgress(claims=claims)}))
