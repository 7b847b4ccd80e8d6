"""The `mazewick` command."""

import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        # Imported here, so that Ctrl+C is quiet during the imports too.
        from game.error_log import errors_logged

        with errors_logged():
            from game.cli.dispatch import dispatch
            from game.stage.system.sound_card import quieten_sound_libraries

            quieten_sound_libraries()
            dispatch()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
