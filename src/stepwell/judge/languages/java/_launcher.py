"""A script that gives up files and TCP, and then becomes a JVM. It imports little, to start fast.

Its arguments: the least version of Landlock to accept, the readable paths, "--", and the command.
"""

import os
import sys
from pathlib import Path


def main(least: str, *rest: str) -> None:
    sys.path.append(str(Path(__file__).parents[4]))
    from stepwell.judge.sandbox.landlock import give_up_access

    readable, command = rest[: rest.index("--")], rest[rest.index("--") + 1 :]
    os.chdir("/")
    if give_up_access(readable) < int(least):
        sys.exit("the operating system would not confine Java")
    os.execv(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
