#!/usr/bin/env python3
"""Times opening STEP files with Trammel and with a baseline, side by side, and measures their memory.

The baseline is called as `BASELINE load FILE`. Without one, only Trammel's figures are printed.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def kilobytes(pid: int, field: str) -> dict[int, int]:
    """A field of the status of a process and of those below it."""
    sizes = {}
    try:
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith(field):
                sizes[pid] = int(line.split()[1])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                sizes |= kilobytes(int(child), field)
    except OSError:
        pass  # the process has just ended
    return sizes


def megabytes(command: list[str]) -> tuple[float, float]:
    """The resident memory of a process and its children, sampled every millisecond: the most that they hold at one
    time, and the sum of their peaks."""
    most = 0
    peaks: dict[int, int] = {}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, sum(kilobytes(process.pid, "VmRSS:").values()))
            peaks |= kilobytes(process.pid, "VmHWM:")
            time.sleep(0.001)
    return most / 1024, sum(peaks.values()) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trammel")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--baseline")
    parser.add_argument("--runs", type=int, default=3, help="the median of this many counts")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        for file in args.files:
            cached = [args.trammel, "info", str(file), "--json"]
            commands = {"first": [*cached, "--no-cache"], "cached": cached}
            if args.baseline:
                commands["baseline"] = [args.baseline, "load", str(file)]
            seconds(cached)
            rounds = [{name: seconds(command) for name, command in commands.items()} for _ in range(args.runs)]
            times = {name: statistics.median(each[name] for each in rounds) for name in commands}
            print(file.name)
            for name, command in commands.items():
                ratio = f"{times['baseline'] / times[name]:7.1f}x" if args.baseline else ""
                print(f"  {name:9}{times[name]:8.3f} s{megabytes(command)[1]:7.0f} MB{ratio}", flush=True)


if __name__ == "__main__":
    main()
