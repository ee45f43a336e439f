"""A command in a terminal of its own, where Ctrl+C reaches every process that it has started."""

import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

from tests.support.programs import wait_until

# Only a process on the same console can press the keys, so another one joins it to do that.
_PRESS = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
assert kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


class Terminal:
    def __init__(self, *command):
        self.printed = ""
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            # A shell starts a background job, such as CI, with Ctrl+C ignored.
            preexec_fn=None if os.name == "nt" else _heed_ctrl_c,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as pipe:
            for line in pipe:
                self.printed += line.decode(errors="replace")

    def wait_for(self, pattern):
        wait_until(lambda: re.search(pattern, self.printed) or not self._reader.is_alive(), 600)
        found = re.search(pattern, self.printed)
        assert found, self.printed
        return found[0]

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def press_ctrl_c(self):
        if os.name == "nt":
            subprocess.run([sys.executable, "-c", _PRESS, str(self.process.pid)], check=True)
        else:
            os.killpg(self.process.pid, signal.SIGINT)

    def wait(self):
        status = self.process.wait(120)
        self._reader.join(120)
        return status

    def close(self):
        if self.process.poll() is None:
            for process in self.descendants():
                with suppress(psutil.Error):
                    process.kill()
            self.process.kill()
        self.process.wait()


def _heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.default_int_handler)
