"""X servers of the tests' own, which listen on no TCP port."""

import atexit
import contextlib
import functools
import os
import shutil
import struct
import subprocess
import time

import numpy as np

from references import leave_out


def eventually(look):
    """The first true result of `look`. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + 120
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Screen:
    def __init__(self, depth=24):
        if not all(map(shutil.which, ["Xvfb", "xwd", "xdotool"])):
            leave_out("left out: Xvfb, xwd or xdotool is missing")
        read, write = os.pipe()
        options = f"-displayfd {write} -nolisten tcp -noreset -screen 0 900x700x{depth}"
        self.server = subprocess.Popen(
            ["Xvfb", *options.split()], pass_fds=[write], stderr=subprocess.DEVNULL
        )
        os.close(write)
        with open(read) as pipe:
            self.name = f":{int(pipe.readline())}"

    def close(self):
        self.server.terminate()
        self.server.wait()

    def run(self, *command):
        environment = os.environ | {"DISPLAY": self.name}
        return subprocess.run(command, env=environment, capture_output=True).stdout

    def pixels(self):
        """The whole screen, as rows of red, green and blue."""
        dump = self.run("xwd", "-root", "-silent")
        head = struct.unpack(">25I", dump[:100])
        width, height, bits, line = head[4], head[5], head[11], head[12]
        rows = np.frombuffer(dump[-height * line :], np.uint8).reshape(height, line)
        return rows[:, : width * bits // 8].reshape(height, width, -1)[..., 2::-1]

    def find(self, title):
        return self.run("xdotool", "search", "--onlyvisible", "--name", title).decode().strip()

    def press_escape(self):
        self.run("xdotool", "mousemove", "20", "20", "key", "Escape")


def own(depth=24):
    return contextlib.closing(Screen(depth))


@functools.cache
def shared():
    """One for the rest of the process."""
    screen = Screen()
    atexit.register(screen.close)
    return screen
