"""The win rates in docs/den.md: `python -m tests.benchmarks.balance`."""

from game.storage.species import bestiary
from tests.support.balance import win_rate

BATTLES = 10_000
LEVELS = (25, 35, 50, 75, 100)


def main():
    print("| Starter |", " | ".join(f"Level {level}" for level in LEVELS), "| Level 25, random moves |")
    for name in bestiary().starters:
        rates = [win_rate(name, level, BATTLES) for level in LEVELS] + [win_rate(name, 25, BATTLES, random_moves=True)]
        print(f"| {name.title()} |", " | ".join(f"{rate:.0%}" for rate in rates), "|")
    rates = sorted((win_rate(name, 25, BATTLES // 5), name) for name in bestiary().species)
    print("All species at level 25:", ", ".join(f"{name} {rate:.0%}" for rate, name in rates))


if __name__ == "__main__":
    main()
