"""Where both programs of a build start."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A worker is this same program, and goes no further.

    from game.cli.main import main
    from game.launching import WINDOWED_PROGRAM
    from game.packaging.windowed import run_windowed

    if Path(sys.executable).stem == WINDOWED_PROGRAM:
        run_windowed(main)
    else:
        main()
