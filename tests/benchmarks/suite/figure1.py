"""Gregor's Fig. 1 from cached features: 168 distance matrices, each ranked and scored."""

import sqlite3
import sys
from contextlib import closing

import numpy as np

from .bench import Cost, print_table, timed, times
from .peers import fastest

DESCRIPTORS = "3ddft cor[votes=triangle] cpx dbf dsr gray h3d pmom rin sd2 sil vox".split()
MEASURES = "l1 l2 l0.1 l0.3 l0.6 l0.9 chi2 jsd jd kl qc ks cvm wmv".split()
SCORES = ["nn", "ft", "st", "e", "dcg", "map"]
# Ties are broken differently, and each query that this affects moves NN by 0.001.
TOLERANCE = 0.01


def score(distances, classes):
    """The means of SCORES. Counting what is nearer than each relevant model is quicker than sorting."""
    np.fill_diagonal(distances, np.inf)
    gain = np.r_[1, 1 / np.log2(np.arange(2, len(distances) + 1))]
    queries = []
    for members in classes:
        wanted = len(members) - 1
        places = np.arange(1, wanted + 1)
        rows = distances[members]
        relevant = np.sort(rows[:, members], axis=1)[:, :wanted]
        ranks = 1 + (rows[:, None, :] < relevant[:, :, None]).sum(2, dtype=np.int16)
        ranks = np.maximum.accumulate(ranks - places, axis=1) + places  # Equals take successive ranks.
        queries.append(
            [
                ranks[:, 0] == 1,
                (ranks <= wanted).mean(1),
                (ranks <= 2 * wanted).mean(1),
                2 * (ranks <= 32).sum(1) / (32 + wanted),
                gain[ranks - 1].sum(1) / gain[:wanted].sum(),
                (places / ranks).mean(1),
            ]
        )
    return np.hstack(queries).mean(1)


def classes_of(bench, psb):
    labels = {model["file"]: model["class"] for model in bench.cli("list", *psb)[1]["models"]}
    rows = np.array([labels[file] or "" for file in (bench.scratch / "ids.txt").read_text().splitlines()])
    classes = [np.flatnonzero(rows == label) for label in sorted(set(rows) - {"", "-1"})]
    return [members for members in classes if len(members) >= 3]


def run_ours(bench, psb):
    """Empties the library of results first, and makes sure that the run had to put them all back."""
    with closing(sqlite3.connect(psb[-1], isolation_level=None)) as library:
        library.execute("DELETE FROM cache_derived")
    grid = ["--descriptors", ",".join(DESCRIPTORS), "--measures", ",".join(MEASURES), "--tables", "results"]
    cost, report = bench.cli("evaluate", *psb, *grid)
    with closing(sqlite3.connect(psb[-1])) as library:
        (kept,) = library.execute("SELECT count(*) FROM cache_derived").fetchone()
    if kept < len(DESCRIPTORS) * len(MEASURES):
        sys.exit("The scores did not go to cache_derived, so they may have come from elsewhere.")
    return cost, {row["method"]: [row[name] for name in SCORES] for row in report["results"]}


def compare(bench):
    psb = [bench.collection("psb-train"), *bench.library("figure1")]
    features = {}
    for name in DESCRIPTORS:
        bench.cli("export", *psb, "--features", name, "--output", "features.npy", "--ids", "ids.txt")
        features[name] = np.load(bench.scratch / "features.npy")
    classes = classes_of(bench, psb)
    ours, scores = min((run_ours(bench, psb) for _ in range(2)), key=lambda run: run[0])

    rows = []
    scoring = Cost()
    gaps = {}
    for measure in MEASURES:
        # A matrix product shows its speed only on a large input.
        sample = features["cpx"][: None if measure in ("l2", "cvm") else 200]
        peer = fastest(measure, lambda peer, sample=sample: peer.all_pairs(sample))
        comparing = Cost()
        for name, vectors in features.items():
            cost, distances = timed(peer.all_pairs, vectors)
            comparing += cost
            cost, theirs = timed(score, distances, classes)
            scoring += cost
            gaps[f"{name}:{measure}"] = abs(theirs - scores[f"{name}:{measure}"])
        rows.append((f"`{measure}`, 12 matrices", peer.name, comparing))
    rows.append(("Ranking and scoring all 168", "NumPy", scoring))

    total = sum((cost for *_, cost in rows), Cost())
    rows += [("**The whole job**", "The peers", total), ("**The whole job**", "Likeness", ours)]
    print_table(["`psb-train`", "By", "Seconds"], rows)
    widest = np.max(list(gaps.values()), axis=0)
    print(
        f"\nLikeness is {times(total.cpu / ours.cpu)} as fast. In no cell do the two differ by more than "
        f"{widest[1]:.4f} in FT, or {widest.max():.4f} in any of {len(SCORES)} scores."
    )
    if wrong := [cell for cell, gap in gaps.items() if not gap.max() <= TOLERANCE]:
        sys.exit(f"The peers give other scores for {', '.join(wrong)}.")
    bench.at_least("Speed against the peers: Gregor's Fig. 1", total.cpu / ours.cpu, 10)
