#!/usr/bin/env python3
"""Times start to first picture of one large mesh as STL, OBJ, PLY and GLB, in Trammel and in F3D, side by side.

It makes the mesh, a rippled torus, and needs NumPy. F3D needs a display, such as xvfb-run's.
"""

import argparse
import json
import statistics
import struct
import tempfile
from pathlib import Path

import numpy as np
from open import megabytes, seconds


def rippled_torus(triangles: int) -> tuple[np.ndarray, np.ndarray]:
    rings = int((triangles / 5) ** 0.5)
    steps = -(-triangles // (2 * rings))
    i, j = (each.ravel() for each in np.meshgrid(np.arange(steps), np.arange(rings), indexing="ij"))
    u, v = 2 * np.pi * i / steps, 2 * np.pi * j / rings
    tube = 30 + 1.5 * np.sin(24 * u) * np.cos(11 * v)
    reach = 100 + tube * np.cos(v)
    points = np.stack([reach * np.cos(u), reach * np.sin(u), tube * np.sin(v)], 1).astype("<f4")
    a, b, c, d = ((i + di) % steps * rings + (j + dj) % rings for di, dj in ((0, 0), (1, 0), (1, 1), (0, 1)))
    return points, np.stack([a, b, c, a, c, d], 1).reshape(-1, 3).astype("<u4")


def write_stl(file: Path, points: np.ndarray, faces: np.ndarray) -> None:
    rows = np.zeros(len(faces), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    rows["corners"] = points[faces]
    file.write_bytes(bytes(80) + struct.pack("<I", len(faces)) + rows.tobytes())


def write_obj(file: Path, points: np.ndarray, faces: np.ndarray) -> None:
    with file.open("w") as out:
        out.writelines(f"v {x:.5f} {y:.5f} {z:.5f}\n" for x, y, z in points.tolist())
        out.writelines(f"f {a} {b} {c}\n" for a, b, c in (faces + 1).tolist())


def write_ply(file: Path, points: np.ndarray, faces: np.ndarray) -> None:
    rows = np.zeros(len(faces), [("count", "u1"), ("corners", "<u4", 3)])
    rows["count"], rows["corners"] = 3, faces
    head = (
        f"ply\nformat binary_little_endian 1.0\nelement vertex {len(points)}\n"
        "property float x\nproperty float y\nproperty float z\n"
        f"element face {len(faces)}\nproperty list uchar int vertex_indices\nend_header\n"
    )
    file.write_bytes(head.encode() + points.tobytes() + rows.tobytes())


def write_glb(file: Path, points: np.ndarray, faces: np.ndarray) -> None:
    extent = {"min": points.min(0).tolist(), "max": points.max(0).tolist()}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": len(points), "type": "VEC3", **extent},
            {"bufferView": 1, "componentType": 5125, "count": faces.size, "type": "SCALAR"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": points.nbytes},
            {"buffer": 0, "byteOffset": points.nbytes, "byteLength": faces.nbytes},
        ],
        "buffers": [{"byteLength": points.nbytes + faces.nbytes}],
    }
    text = json.dumps(document).encode()
    chunks = [(b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", points.tobytes() + faces.tobytes())]
    body = b"".join(struct.pack("<I", len(content)) + kind + content for kind, content in chunks)
    file.write_bytes(b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trammel")
    parser.add_argument("--triangles", type=int, default=5_000_000)
    parser.add_argument("--folder", type=Path, help="keeps the meshes for the next run")
    parser.add_argument("--runs", type=int, default=5, help="the median of this many counts")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        picture = f"{scratch}/picture.png"
        for extension, write in {"stl": write_stl, "obj": write_obj, "ply": write_ply, "glb": write_glb}.items():
            file = (args.folder or Path(scratch)) / f"torus-{args.triangles}.{extension}"
            if not file.exists():
                write(file, *rippled_torus(args.triangles))
            commands = {
                "F3D": ["f3d", str(file), "--output", picture, "--resolution", "1000,600"],
                "Trammel": [args.trammel, "render", str(file), "-o", picture, "--size", "1000x600", "--no-cache"],
            }
            rounds = [{name: seconds(command) for name, command in commands.items()} for _ in range(args.runs)]
            times = {name: statistics.median(each[name] for each in rounds) for name in commands}
            print(f"{extension}: {times['F3D'] / times['Trammel']:.1f}x")
            for name, command in commands.items():
                at_once, peaks = megabytes(command)
                print(f"  {name:8}{times[name]:6.2f} s{at_once:5.0f} MB at once{peaks:5.0f} MB in peaks", flush=True)


if __name__ == "__main__":
    main()
