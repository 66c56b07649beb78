"""The `ndweave` command."""

import signal
import sys

from ndweave import _native


def main() -> int:
    """Runs the command that the process's arguments give."""
    # Ctrl-C ends the process at once, as it does the native program, and prints no traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
