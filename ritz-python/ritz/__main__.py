"""The command line that came with the package."""

import os
import sys

from ._worker import launcher


def main() -> None:
    command = launcher()
    os.execv(command[0], [*command, *sys.argv[1:]])


if __name__ == "__main__":
    main()
