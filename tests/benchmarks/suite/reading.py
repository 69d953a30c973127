"""Mesh readers against Assimp's bare read."""

import shutil
import sys

import write_scans

from .bench import Cost, print_table, times

# By file: its name in the table, and how many times as fast as Assimp it should be read.
FORMATS = {
    "scan.obj": ("OBJ", 2),
    "scan.off": ("OFF", 2),
    "binary.ply": ("Binary PLY", 2),
    "text.ply": ("Text PLY", 2),
    "binary.stl": ("Binary STL", 2),
    "text.stl": ("Text STL", 2),
}


def read(bench, reader, path):
    _, output = bench.run("read_benchmark", "--only", reader, path)
    *cost, refused = map(float, output.split()[1:5])
    if refused:
        sys.exit(f"{reader} refused {refused:.0f} of the files in {path}.")
    return Cost(*cost)


def scan(bench, name, triangles):
    """Writes a file in place of the last one, so that the disk holds one at a time."""
    folder = bench.scratch / "scans"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with (folder / name).open("wb") as file:
        write_scans.write(file, name, *write_scans.torus(triangles))
    return folder / name


def formats(bench):
    rows = []
    memory = 0
    for name, (title, target) in FORMATS.items():
        path = scan(bench, name, 2_000_000)
        ours, theirs = read(bench, "likeness", path), read(bench, "assimp", path)
        speed = theirs.cpu / ours.cpu
        peaks = f"{ours.peak_mib:.0f}, {theirs.peak_mib:.0f}"
        rows.append((title, f"{path.stat().st_size / 1e6:.0f}", ours, theirs, times(speed), peaks))
        bench.at_least(f"Speed against Assimp: {title}", speed, target)
        memory = max(memory, ours.peak_mib / theirs.peak_mib)
    bench.at_most("Memory against Assimp, in the worst format", memory, 1)
    print_table(["2 million triangles", "MB", "Likeness", "Assimp", "Speed", "Peak MiB of each"], rows)


def large_scans(bench):
    costs = {n: read(bench, "likeness", scan(bench, "binary.ply", n * 1_000_000)) for n in (2, 20, 50)}
    rows = [(f"{n} million", cost, f"{cost.peak_mib:,.0f}") for n, cost in costs.items()]
    print_table(["Triangles in a binary PLY", "Reading", "Peak MiB"], rows)
    bench.at_most("Time to read 20 million triangles, against 2 million", costs[20].cpu / costs[2].cpu, 12)
    bench.at_most("Memory for the same", costs[20].peak_mib / costs[2].peak_mib, 12)

    cost, _ = bench.cli("index", bench.scratch / "scans", "--thumbnails", *bench.library("scan"))
    print(f"\nIndexing the largest, with its thumbnail, takes {cost} s and {cost.peak_mib:,.0f} MiB.")
    shutil.rmtree(bench.scratch / "scans")
