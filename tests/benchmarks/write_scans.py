"""Writes one closed, bumpy surface in each encoding that Likeness parses itself, for read_benchmark.

python3 tests/benchmarks/write_scans.py FOLDER TRIANGLES [NAME...]
"""

import sys
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

FACET = "facet normal 0 0 1\n outer loop\n" + "  vertex %.6f %.6f %.6f\n" * 3 + " endloop\nendfacet\n"
NAMES = ["scan.obj", "scan.off", "text.ply", "binary.ply", "text.stl", "binary.stl"]


def torus(triangles: int) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
    side = round((triangles / 2) ** 0.5)
    i, j = (axis.ravel() for axis in np.indices((side, side), dtype=np.int32))
    u, v = 2 * np.pi * i / side, 2 * np.pi * j / side
    tube = 30 + np.sin(9 * u) * np.cos(7 * v)
    ring = 100 + tube * np.cos(v)
    points = np.stack([ring * np.cos(u), ring * np.sin(u), tube * np.sin(v)], axis=1)
    a, b, c, d = ((i + di) % side * side + (j + dj) % side for di, dj in [(0, 0), (1, 0), (1, 1), (0, 1)])
    return points.astype(np.float32), np.stack([a, b, c, a, c, d], axis=1).reshape(-1, 3)


def write_rows(file: BinaryIO, pattern: str, rows: NDArray[np.generic]) -> None:
    for start in range(0, len(rows), 10_000):
        block = rows[start : start + 10_000]
        file.write((pattern * len(block) % tuple(block.ravel().tolist())).encode())


def write(file: BinaryIO, name: str, points: NDArray[np.float32], faces: NDArray[np.int32]) -> None:
    if name.endswith(".ply"):
        encoding = "ascii" if name == "text.ply" else "binary_little_endian"
        file.write(
            f"ply\nformat {encoding} 1.0\nelement vertex {len(points)}\n"
            "property float x\nproperty float y\nproperty float z\n"
            f"element face {len(faces)}\nproperty list uchar int vertex_indices\nend_header\n".encode()
        )
    elif name == "scan.off":
        file.write(f"OFF\n{len(points)} {len(faces)} 0\n".encode())

    if name == "scan.obj":
        write_rows(file, "v %.6f %.6f %.6f\n", points)
        write_rows(file, "f %d %d %d\n", faces + 1)
    elif name in ("scan.off", "text.ply"):
        write_rows(file, "%.6f %.6f %.6f\n", points)
        write_rows(file, "3 %d %d %d\n", faces)
    elif name == "binary.ply":
        records = np.empty(len(faces), dtype=[("count", "u1"), ("corners", "<i4", 3)])
        records["count"], records["corners"] = 3, faces
        file.write(points.tobytes() + records.tobytes())
    elif name == "text.stl":
        file.write(b"solid scan\n")
        write_rows(file, FACET, points[faces])
        file.write(b"endsolid scan\n")
    else:
        layout = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
        records = np.zeros(len(faces), dtype=layout)
        records["corners"] = points[faces]
        file.write(bytes(80) + len(faces).to_bytes(4, "little"))
        file.write(records.data)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    surface = torus(int(sys.argv[2]))
    for each in sys.argv[3:] or NAMES:
        with (folder / each).open("wb") as output:
            write(output, each, *surface)
