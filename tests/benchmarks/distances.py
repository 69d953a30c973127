"""Times `likeness-cli distances` against SciPy, FAISS and scikit-learn, on one thread.

    sudo apt install python3-scipy python3-faiss python3-sklearn libopenblas0-pthread
    /usr/bin/python3 tests/benchmarks/distances.py [MEASURE...]

Times are CPU seconds, the best of a few alternating runs. Ours is the whole process, with start-up, reading
and writing; a peer's is only its call, on arrays in memory. The exit status is 1 if a target is missed.
"""

import math
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import faiss
import numpy as np
from scipy.spatial.distance import cdist
from sklearn.metrics import pairwise
from threadpoolctl import threadpool_info, threadpool_limits

PROGRAM = Path(__file__).resolve().parents[2] / "build/release/bin/likeness-cli"
LENGTH = 472

Peer = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass
class Case:
    rows: int
    runs: int
    least_speedup: float
    # Each with what turns its result into our measure. That step is not timed.
    peers: dict[str, tuple[Peer, Callable[[np.ndarray], np.ndarray]]]


def with_faiss(metric: int, argument: float = 0) -> Peer:
    return lambda a, b: faiss.pairwise_distances(a, b, metric, argument)


CASES = {
    "l2": Case(
        4000,
        5,
        1 / 1.25,
        {
            "FAISS": (with_faiss(faiss.METRIC_L2), np.sqrt),
            "scikit-learn": (pairwise.euclidean_distances, np.asarray),
        },
    ),
    "l1": Case(
        2000,
        2,
        4,
        {
            "FAISS": (with_faiss(faiss.METRIC_L1), np.asarray),
            "SciPy": (partial(cdist, metric="cityblock"), np.asarray),
        },
    ),
    "chi2": Case(2000, 2, 4, {"scikit-learn": (pairwise.additive_chi2_kernel, lambda d: -d / 2)}),
    "l0.6": Case(
        1000,
        1,
        4,
        {
            "FAISS": (with_faiss(faiss.METRIC_Lp, 0.6), lambda d: d ** (1 / 0.6)),
            "SciPy": (partial(cdist, metric="minkowski", p=0.6), np.asarray),
        },
    ),
    "jsd": Case(
        1000,
        1,
        15,
        {
            "FAISS": (with_faiss(faiss.METRIC_JensenShannon), lambda d: 2 * d),
            "SciPy": (partial(cdist, metric="jensenshannon"), lambda d: 2 * d**2),
        },
    ),
}


def children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_ours(measure: str, folder: Path) -> tuple[float, np.ndarray]:
    command = [PROGRAM, "distances", "a.npy", "b.npy", "--measure", measure, "--output", "d.npy"]
    (folder / "d.npy").unlink(missing_ok=True)
    start = children_time()
    subprocess.run([*command, "--threads", "1"], cwd=folder, check=True, capture_output=True)
    return children_time() - start, np.load(folder / "d.npy")


def compare(measure: str, case: Case, folder: Path) -> bool:
    vectors = np.random.default_rng(0).random((2, case.rows, LENGTH), dtype=np.float32) + 1e-3
    a, b = vectors / vectors.sum(-1, keepdims=True)
    np.save(folder / "a.npy", a)
    np.save(folder / "b.npy", b)

    ours = math.inf
    theirs = dict.fromkeys(case.peers, math.inf)
    for _ in range(case.runs):
        for name, (peer, to_measure) in case.peers.items():
            seconds, distances = run_ours(measure, folder)
            ours = min(ours, seconds)
            start = time.process_time()
            result = peer(a, b)
            theirs[name] = min(theirs[name], time.process_time() - start)
            if not np.allclose(distances[::10], to_measure(result[::10]), rtol=1e-3):
                sys.exit(f"{name} gives other distances for {measure}.")

    speedup = min(theirs.values()) / ours
    peers = ", ".join(f"{name} {seconds:.3f} s" for name, seconds in theirs.items())
    print(f"{measure:5} {case.rows} x {case.rows}: {ours:.3f} s; {peers}")
    print(f"      {speedup:.2f}x the speed of the fastest, for a target of {case.least_speedup}x", flush=True)
    return speedup >= case.least_speedup


def main() -> int:
    for pool in threadpool_info():
        if pool["user_api"] == "blas":
            print("BLAS:", pool["internal_api"], pool["version"], pool.get("architecture", ""))
    with threadpool_limits(1), tempfile.TemporaryDirectory() as folder:
        held = [compare(measure, CASES[measure], Path(folder)) for measure in sys.argv[1:] or CASES]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
