"""A second wall on Linux: the worker gives up files, TCP and signals to other processes."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterable
from pathlib import Path

# These system calls have the same numbers on every architecture that wasmtime supports.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = 1
_PR_SET_NO_NEW_PRIVS = 38
# How many file rights each version of Landlock knows. Later versions know at least the last.
_FILE_RIGHTS = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
_BIND_AND_CONNECT = _ABSTRACT_SOCKETS_AND_SIGNALS = 0b11
_PATH_BENEATH = 1
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER = 1, 2, 4, 8
_TRUNCATE = 1 << 14
# All that a rule about a single file may name.
_OF_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE


def landlock_version() -> int:
    """0 where there is none."""
    if sys.platform != "linux":
        return 0
    long = ctypes.c_long
    version: int = ctypes.CDLL(None).syscall(
        long(_CREATE_RULESET), None, long(0), long(_ASK_VERSION)
    )
    return max(version, 0)


def give_up_access(readable: Iterable[str] = (), writable: Iterable[str] = ()) -> int:
    """Restrict this thread and all that it starts. Returns the Landlock version used, or 0."""
    version = landlock_version()
    if sys.platform != "linux" or not version:
        return 0
    libc = ctypes.CDLL(None)
    long = ctypes.c_long
    # A ruleset that handles every right denies all that its rules do not give.
    every_right = (1 << _FILE_RIGHTS[min(version, 5)]) - 1
    handled = struct.pack(
        "=QQQ",
        every_right,
        _BIND_AND_CONNECT if version >= 4 else 0,
        _ABSTRACT_SOCKETS_AND_SIGNALS if version >= 6 else 0,
    )
    ruleset = libc.syscall(long(_CREATE_RULESET), handled, long(len(handled)), long(0))
    if ruleset < 0:
        return 0
    kept = dict.fromkeys(readable, _EXECUTE | _READ_FILE | _READ_FOLDER)
    kept |= dict.fromkeys(writable, every_right & ~_EXECUTE)
    for path in filter(os.path.exists, kept):
        rights = kept[path] if Path(path).is_dir() else kept[path] & _OF_A_FILE
        opened = os.open(path, os.O_PATH)
        rule = struct.pack("=Qi", rights, opened)
        libc.syscall(long(_ADD_RULE), long(ruleset), long(_PATH_BENEATH), rule, long(0))
        os.close(opened)
    libc.prctl(_PR_SET_NO_NEW_PRIVS, long(1), long(0), long(0), long(0))
    failed = libc.syscall(long(_RESTRICT_SELF), long(ruleset), long(0))
    os.close(ruleset)
    return 0 if failed else version
