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


def note_peaks(pid: int, peaks: dict[int, int]) -> None:
    try:
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith("VmHWM:"):
                peaks[pid] = int(line.split()[1])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                note_peaks(int(child), peaks)
    except OSError:
        pass  # the process has just ended


def megabytes(command: list[str]) -> float:
    """The sum of the peak resident sizes of a process and its children, sampled every millisecond."""
    peaks: dict[int, int] = {}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            note_peaks(process.pid, peaks)
            time.sleep(0.001)
    return sum(peaks.values()) / 1024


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
                print(f"  {name:9}{times[name]:8.3f} s{megabytes(command):7.0f} MB{ratio}", flush=True)


if __name__ == "__main__":
    main()
