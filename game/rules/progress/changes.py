"""The ways in which progress grows. Each is a merge with a small piece, so none can take anything away."""

from dataclasses import dataclass

from game.rules.progress.merging import merge
from game.rules.progress.model import (
    ASSISTED,
    LARGEST_NUMBER,
    PLAIN,
    REWOUND,
    BestRun,
    Choice,
    Claim,
    Creature,
    Egg,
    LevelRecord,
    PackProgress,
    Progress,
)
from game.rules.progress.story import PackOutline, secret_rewards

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


def record_win(progress: Progress, pack: PackOutline, win: Win) -> Progress:
    """An assisted run completes the level, scores, and finds its secret and eggs, but earns no time and no medal."""
    marks = frozenset(mark for mark, used in ((REWOUND, win.rewound), (ASSISTED, win.assisted)) if used)
    timed = not win.assisted and win.seed == RANKED_SEED
    record = LevelRecord(
        wins=marks or frozenset({PLAIN}),
        best_runs={win.fingerprint: BestRun(win.ticks, win.rewound, win.replay)} if timed else {},
        best_score=win.score,
        ranked_score=0 if win.assisted else win.score,
        medals=frozenset() if win.assisted else win.medals,
    )
    # Settled first: once the level counts as completed, a claim that only implied it would move on to another.
    progress = settle_secrets(progress, pack)
    rewards = secret_rewards(progress, pack)
    claims: frozenset[Claim] = frozenset()
    if win.secret and win.level_id not in rewards:
        found = _with_claims(progress, pack, frozenset({Claim(len(rewards), win.level_id, None)}))
        claims = frozenset({Claim(len(rewards), win.level_id, secret_rewards(found, pack)[win.level_id])})
    eggs = frozenset(Egg(pack.id, win.level_id, species, level) for species, level in win.eggs)
    return merge(progress, Progress({pack.id: PackProgress({win.level_id: record}, claims)}, eggs))


def settle_secrets(progress: Progress, pack: PackOutline) -> Progress:
    """Writes down the bonus levels that clashing and null claims have taken, so that editing the pack keeps them."""
    written = {(claim.level, claim.bonus) for claim in progress.pack(pack.id).claims}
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
