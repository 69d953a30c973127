"""What every section needs: the collections, timed runs, tables and targets."""

import json
import math
import os
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[3] / "build/release/bin"


@dataclass(order=True)
class Cost:
    cpu: float = 0
    wall: float = 0
    peak_mib: float = 0

    def __add__(self, other):
        return Cost(self.cpu + other.cpu, self.wall + other.wall, max(self.peak_mib, other.peak_mib))

    def __str__(self):
        return f"{figure(self.cpu)} ({figure(self.wall)})"


def figure(value, digits=3):
    """So many significant digits, but never an exponent or more than three decimals."""
    decimals = digits - 1 - math.floor(math.log10(value)) if value > 0 else 0
    return f"{value:,.{min(3, max(0, decimals))}f}"


def times(ratio):
    return figure(ratio, 3 if ratio >= 1 else 2) + "×"


def print_table(headings, rows):
    print("\n| " + " | ".join(headings) + " |\n" + "|---" * len(headings) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def timed(function, *arguments):
    """A call's cost and its result."""
    cpu, wall = time.process_time(), time.perf_counter()
    result = function(*arguments)
    return Cost(time.process_time() - cpu, time.perf_counter() - wall), result


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Bench:
    def __init__(self, scratch):
        self.scratch = scratch
        self.targets = []
        homes = {f"XDG_{kind}_HOME": str(scratch / kind) for kind in ("DATA", "CONFIG", "CACHE")}
        self.environment = os.environ | homes

    def run(self, program, *arguments):
        """A whole process's cost and its output. It runs in the scratch folder."""
        # A child of this process would be charged with this process's memory, so GNU time comes between.
        command = ["/usr/bin/time", "--format=%M", "--output=peak", PROGRAMS / program, *map(str, arguments)]
        cpu, wall = children_cpu(), time.perf_counter()
        done = subprocess.run(command, cwd=self.scratch, env=self.environment, capture_output=True, text=True)
        cost = Cost(children_cpu() - cpu, time.perf_counter() - wall)
        if done.returncode != 0:
            sys.exit(f"{' '.join(map(str, command[3:]))} failed:\n{done.stderr}")
        cost.peak_mib = int((self.scratch / "peak").read_text()) / 1024
        return cost, done.stdout

    def cli(self, *arguments):
        cost, output = self.run("likeness-cli", *arguments, "--threads", "1", "--json")
        return cost, json.loads(output)

    def collection(self, name):
        if data := os.environ.get("LIKENESS_DATA"):
            return Path(data, name).resolve()
        folder = self.scratch / name
        if not folder.exists():
            print(f"\nLIKENESS_DATA is not set, so generated vessels stand in for `{name}`.")
            count = {"pottery": 506, "psb-train": 904}[name]
            self.cli("sample", folder, "--count", count, "--triangles", 5000, "--random-pose")
        return folder

    def library(self, name):
        """Options that name a library which does not exist yet."""
        for file in self.scratch.glob(f"{name}.library*"):
            file.unlink()
        return ["--library", self.scratch / f"{name}.library"]

    def at_least(self, claim, ratio, target):
        self.targets.append((claim, f"At least {target:g}×", times(ratio), ratio >= target))

    def at_most(self, claim, ratio, target):
        self.targets.append((claim, f"At most {target:g}×", times(ratio), ratio <= target))

    def print_targets(self):
        if self.targets:
            print("\n## Targets")
            rows = [(*words, "Yes" if held else "**No**") for *words, held in self.targets]
            print_table(["Ratio", "Target", "Measured", "Met"], rows)
        return 0 if all(held for *_, held in self.targets) else 1
