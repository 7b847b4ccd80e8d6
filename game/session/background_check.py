"""The process that `play --watch` starts after each save: checks one level, and prints its findings as JSON.

Its arguments are the map or pack, the level's id, the seed and the dialect, which may be blank.
"""

import os
import sys
import threading


def main(path: str, level_id: str, seed: str, dialect: str) -> None:
    _end_with_the_game()
    if sys.platform != "win32":
        os.nice(15)  # Before the imports, which are most of a quick check.
    import msgspec

    from game.session.level_findings import findings_of

    sys.stdout.buffer.write(msgspec.json.encode(findings_of(path, level_id, int(seed), dialect)))


def _end_with_the_game() -> None:
    """The game holds the other end of standard input, and never writes to it."""
    # On Windows, a read that waits on standard input itself would block the loading of libraries.
    tether = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def wait() -> None:
        os.read(tether, 1)
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


if __name__ == "__main__":
    main(*sys.argv[1:])
