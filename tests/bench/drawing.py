#!/usr/bin/env python3
"""Times start to first picture of a large DXF file, in Trammel and in ezdxf, side by side.

It makes the file, a site plan at map coordinates, with ezdxf. That draws with Matplotlib.
"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import ezdxf
from open import seconds

READ = "import ezdxf, sys; document = ezdxf.readfile(sys.argv[1])"
DRAW = READ + "; from ezdxf.addons.drawing import matplotlib; matplotlib.qsave(document.modelspace(), sys.argv[2], dpi=150)"
PLOTS_PER_MEGABYTE = 282


def write_plan(file: Path, megabytes: int) -> None:
    document = ezdxf.new("R2013", setup=True)
    for number, name in enumerate(["Walls", "Plots", "Axes", "Text", "Trees", "Paving"], 1):
        document.layers.add(name, color=number, linetype="CENTER" if name == "Axes" else "Continuous")
    tree = document.blocks.new("Tree")
    tree.add_circle((0, 0), 1.5)
    tree.add_line((-1, 0), (1, 0))
    space = document.modelspace()
    pick = random.Random(1).uniform
    side = round((megabytes * PLOTS_PER_MEGABYTE) ** 0.5)
    for plot in range(side * side):
        x, y = 430_000 + 30 * (plot % side), 5_400_000 + 30 * (plot // side)
        space.add_lwpolyline([(x, y), (x + 28, y), (x + 28, y + 28), (x, y + 28)], close=True, dxfattribs={"layer": "Plots"})
        for _ in range(14):
            start = ezdxf.math.Vec2(x + pick(2, 18), y + pick(2, 18))
            space.add_line(start, start + ezdxf.math.Vec2(pick(0, 8), pick(0, 8)), dxfattribs={"layer": "Walls"})
        for _ in range(3):
            space.add_arc((x + pick(4, 24), y + pick(4, 24)), pick(0.5, 3), 0, pick(60, 300), dxfattribs={"layer": "Walls"})
        space.add_line((x, y + 14), (x + 28, y + 14), dxfattribs={"layer": "Axes"})
        space.add_text(f"Plot {plot}", dxfattribs={"layer": "Text", "insert": (x + 1, y + 1), "height": 1})
        space.add_blockref("Tree", (x + pick(2, 26), y + 25), dxfattribs={"layer": "Trees"})
        if plot % 8 == 0:
            hatch = space.add_hatch(color=256, dxfattribs={"layer": "Paving"})
            hatch.set_pattern_fill("ANSI31", scale=0.2)
            hatch.paths.add_polyline_path([(x + 20, y), (x + 26, y), (x + 26, y + 6), (x + 20, y + 6)])
    document.saveas(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trammel")
    parser.add_argument("--megabytes", type=int, default=50)
    parser.add_argument("--folder", type=Path, help="keeps the file for the next run")
    parser.add_argument("--patience", type=float, default=900, help="seconds after which ezdxf is stopped")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        file = (args.folder or Path(scratch)) / f"plan-{args.megabytes}.dxf"
        picture = f"{scratch}/picture.png"
        if not file.exists():
            write_plan(file, args.megabytes)
        ours = statistics.median(seconds([args.trammel, "render", str(file), "-o", picture, "--no-cache"]) for _ in range(5))
        print(f"{file.stat().st_size / 1e6:.1f} MB; Trammel {ours:.2f} s", flush=True)
        for name, program in {"reads it": READ, "draws it": DRAW}.items():
            try:
                theirs = seconds(["timeout", str(args.patience), sys.executable, "-c", program, str(file), picture])
                print(f"ezdxf {name} in {theirs:.1f} s: {theirs / ours:.1f}x", flush=True)
            except subprocess.CalledProcessError as error:
                print(f"ezdxf {name}: not within {args.patience} s (status {error.returncode})")


if __name__ == "__main__":
    main()
