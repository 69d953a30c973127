"""Distances and nearest neighbours between two different sets of random histograms."""

import sys

import faiss
import numpy as np
from sklearn.neighbors import NearestNeighbors

from .bench import print_table, timed, times
from .peers import PEERS, fastest

LENGTH = 472
# The sets are as large as a peer can compare in a second or two.
PRODUCTS = ["l2", "jd", "kl", "cvm", "wmv", "bhattacharyya", "quadratic", "cosine"]
SLOW = ["l0.1", "l0.3", "l0.6", "l0.9", "jsd", "qc"]
LEAST_SPEED = {"l1": 4, "chi2": 4, "l0.6": 4, "jsd": 15, "l2": 0.8}


def write_sets(bench, *sizes):
    vectors = np.random.default_rng(0).random((sum(sizes), LENGTH), dtype=np.float32) + 1e-3
    sets = np.split(vectors / vectors.sum(1, keepdims=True), sizes[:1])
    for name, values in zip("ab", sets, strict=True):
        np.save(bench.scratch / f"{name}.npy", values)
    return sets


def read_and_write(folder, result):
    """What a peer would add to its call, to do the whole of the command's job."""
    for name in "ab":
        np.load(folder / f"{name}.npy")
    np.save(folder / "theirs.npy", result.astype(np.float32, copy=False))


def compare_measure(bench, measure):
    size, runs = (4000, 3) if measure in PRODUCTS else (700, 1) if measure in SLOW else (1500, 1)
    a, b = write_sets(bench, size, size)
    peer = fastest(measure, lambda peer: peer.between(a[: size // 6], b[: size // 6]))
    output = bench.scratch / "d.npy"

    def run_ours():
        output.unlink(missing_ok=True)
        return bench.cli("distances", "a.npy", "b.npy", "--measure", measure, "--output", output)[0]

    ours = min(run_ours() for _ in range(runs))
    theirs, result = min((timed(peer.between, a, b) for _ in range(runs)), key=lambda run: run[0])
    distances = np.load(output)[::10]
    # The peer's wmv takes its unit from both sets, and ours from the second.
    tolerance = 0.05 if measure == "wmv" else 1e-3
    if not np.allclose(peer.finish(result[::10]), distances, tolerance, 1e-4 * distances.mean(dtype=float)):
        sys.exit(f"{peer.name} gives other distances for {measure}.")
    if measure in LEAST_SPEED:
        claim = f"Speed against the fastest peer: `{measure}`"
        bench.at_least(claim, theirs.cpu / ours.cpu, LEAST_SPEED[measure])
    files, _ = timed(read_and_write, bench.scratch, result)
    (bench.scratch / "theirs.npy").unlink()
    speeds = times(theirs.cpu / ours.cpu), times((theirs + files).cpu / ours.cpu)
    return f"`{measure}`", f"{size:,}", ours, peer.name, theirs, *speeds


def measures(bench):
    rows = (compare_measure(bench, measure) for measure in PEERS)
    headings = ["Measure", "Vectors a set", "Likeness", "Fastest peer", "Its call", "Speed", "With its files"]
    print_table(headings, rows)


def nearest_by_faiss(a, b, measure):
    index = faiss.IndexFlat(LENGTH, {"l1": faiss.METRIC_L1, "l2": faiss.METRIC_L2}[measure])
    index.add(b)
    return index.search(a, 10)[1]


def nearest_by_sklearn(a, b, measure):
    metric = {"l1": "manhattan", "l2": "euclidean"}[measure]
    finder = NearestNeighbors(n_neighbors=10, algorithm="brute", metric=metric)
    return finder.fit(b).kneighbors(a, return_distance=False)


def neighbours(bench):
    rows = []
    for measure, queries, size in [("l2", 4000, 10_000), ("l1", 1000, 5000)]:
        a, b = write_sets(bench, queries, size)
        ours, _ = bench.run("neighbours_benchmark", "a.npy", "b.npy", measure, "found.npy")
        found = np.load(bench.scratch / "found.npy")
        costs = []
        for peer in (nearest_by_faiss, nearest_by_sklearn):
            cost, theirs = timed(peer, a, b, measure)
            if (theirs[:, :, None] == found[:, None, :]).any(2).mean() < 0.999:
                sys.exit(f"{peer.__name__} finds other neighbours under {measure}.")
            costs.append(cost)
        rows.append(
            (f"`{measure}`", f"{queries:,} in {size:,}", ours, *costs, times(min(costs).cpu / ours.cpu))
        )
    print_table(["Exact top 10", "Queries", "Likeness", "FAISS", "scikit-learn", "Speed"], rows)
