"""A second wall on Linux: the worker gives up files, TCP and signals to other processes."""

import ctypes
import os
import struct
import sys

# These system calls have the same numbers on every architecture that wasmtime supports.
_CREATE_RULESET, _RESTRICT_SELF = 444, 446
_ASK_VERSION = 1
_PR_SET_NO_NEW_PRIVS = 38
# How many file rights each version of Landlock knows. Later versions know at least the last.
_FILE_RIGHTS = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
_BIND_AND_CONNECT = _ABSTRACT_SOCKETS_AND_SIGNALS = 0b11


def give_up_access() -> int:
    """Restrict this thread and those it starts. Returns the Landlock version used, or 0."""
    if sys.platform != "linux":
        return 0
    libc = ctypes.CDLL(None)
    long = ctypes.c_long
    version: int = libc.syscall(long(_CREATE_RULESET), None, long(0), long(_ASK_VERSION))
    if version < 1:
        return 0
    # A ruleset that handles every right and has no rules denies them all.
    handled = struct.pack(
        "=QQQ",
        (1 << _FILE_RIGHTS[min(version, 5)]) - 1,
        _BIND_AND_CONNECT if version >= 4 else 0,
        _ABSTRACT_SOCKETS_AND_SIGNALS if version >= 6 else 0,
    )
    ruleset = libc.syscall(long(_CREATE_RULESET), handled, long(len(handled)), long(0))
    if ruleset < 0:
        return 0
    libc.prctl(_PR_SET_NO_NEW_PRIVS, long(1), long(0), long(0), long(0))
    failed = libc.syscall(long(_RESTRICT_SELF), long(ruleset), long(0))
    os.close(ruleset)
    return 0 if failed else version
