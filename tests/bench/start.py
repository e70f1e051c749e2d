#!/usr/bin/env python3
"""Times from the start of the program until its window is painted, beside an empty Qt OpenGL window.

Both run on an X server of their own, whose screen is watched in memory.
"""

import argparse
import mmap
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1600, 1000


def seconds_until_painted(command: list[Path], screen: mmap.mmap, environment: dict[str, str]) -> float:
    def is_painted() -> bool:
        middle = len(screen) - 4 * (WIDTH * HEIGHT // 2 + WIDTH // 4)
        return any(screen[middle : middle + 3])

    while is_painted():
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment) as program:
        while not is_painted() and program.poll() is None:
            time.sleep(0.001)
        seconds = time.perf_counter() - start
        if program.poll() is not None:
            raise SystemExit(f"{command[0]} ended without a window.")
        program.kill()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the build's bin folder")
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        command = f"Xvfb -displayfd 1 -noreset -br -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir".split()
        with subprocess.Popen([*command, home], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                display = ":" + server.stdout.readline().strip()
                environment = {**os.environ, "DISPLAY": display, "HOME": home, "XDG_RUNTIME_DIR": home}
                with open(Path(home, "Xvfb_screen0"), "rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                times: dict[str, list[float]] = {"trammel-bench-empty": [], "trammel": []}
                for _ in range(arguments.runs):
                    for name, seconds in times.items():
                        seconds.append(seconds_until_painted([arguments.folder / name], screen, environment))
            finally:
                server.terminate()
    empty, trammel = (statistics.median(seconds) for seconds in times.values())
    print(f"Empty window {empty:.3f} s, Trammel {trammel:.3f} s, ratio {trammel / empty:.2f}")


if __name__ == "__main__":
    main()
