"""Each measure as a careful user of FAISS, SciPy or scikit-learn would write it, or of NumPy if none has it.

As in Likeness, what depends on one vector is done once, what can be a matrix product is one, and a symmetric
measure is computed on one side of the diagonal.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import faiss
import numpy as np
from scipy.ndimage import convolve1d
from scipy.spatial.distance import cdist, pdist, squareform
from sklearn.metrics import pairwise

from .bench import timed


def unchanged(values):
    return values


@dataclass
class Peer:
    name: str
    compare: Callable
    # From the collection to the vectors that are compared.
    prepare: Callable = unchanged
    # From the result to our measure. It keeps the order, so a ranking does without it and it is never timed.
    finish: Callable = unchanged
    # The library's own way to compare a set with itself.
    within: Callable | None = None

    def between(self, a, b):
        both = np.ascontiguousarray(self.prepare(np.vstack([a, b])))
        return self.compare(both[: len(a)], both[len(a) :])

    def all_pairs(self, vectors):
        vectors = np.ascontiguousarray(self.prepare(vectors))
        if self.within:
            return self.within(vectors)
        result = np.empty((len(vectors), len(vectors)), np.float32)
        for first in range(0, len(vectors), 32):
            band = self.compare(vectors[first : first + 32], vectors[first:])
            result[first : first + 32, first:] = band
            result[first:, first : first + 32] = band.T
        return result


def by_faiss(metric, power=0, **rest):
    return Peer("FAISS", lambda a, b: faiss.pairwise_distances(a, b, metric, power), **rest)


def by_scipy(metric, finish=unchanged, **options):
    return Peer(
        "SciPy",
        lambda a, b: cdist(a, b, metric, **options),
        finish=finish,
        within=lambda vectors: squareform(pdist(vectors, metric, **options)),
    )


def whole(peer):
    """For a matrix product, which is fastest in one piece."""
    return replace(peer, within=lambda vectors: peer.compare(vectors, vectors))


def after(prepare, peers):
    return [replace(peer, prepare=lambda v, then=peer.prepare: then(prepare(v))) for peer in peers]


def shares(vectors):
    # The trace keeps the logarithm of an empty bin finite.
    return abs(vectors) / abs(vectors).sum(1, keepdims=True) + np.float32(1e-6 / vectors.shape[1])


def running_sums(vectors):
    return vectors.cumsum(1)


def centred(vectors):
    return vectors - vectors.mean(0)


def mean_and_deviation(vectors):
    statistics = np.stack([vectors.mean(1), vectors.std(1)], axis=1).astype(float)
    spreads = statistics.std(0)
    units = np.where(spreads > 1e-5 * abs(vectors).mean(), spreads, np.inf)
    return (centred(statistics) / units).astype(np.float32)


def decorrelated(vectors):
    bins = np.arange(vectors.shape[1])
    return vectors @ np.linalg.cholesky(np.exp(-abs(bins - bins[:, None]))).astype(np.float32)


def kullback_leibler(a, b):
    typical = np.log(b.mean(0))
    return (a * (np.log(a) - typical)).sum(1, keepdims=True) - a @ (np.log(b) - typical).T


def jeffrey(a, b):
    there = kullback_leibler(a, b)
    return there + (there if a is b else kullback_leibler(b, a)).T


def with_neighbourhood_sums(vectors):
    sums = convolve1d(abs(vectors), np.array([1, 2, 3, 2, 1]) / 3, mode="constant")
    return np.stack([abs(vectors), sums + np.float32(1e-30)], axis=1)


def quadratic_chi(a, b):
    result = np.empty((len(a), len(b)), np.float32)
    values, sums = b[:, 0], b[:, 1]
    for row, (x, near_x) in zip(result, a, strict=True):
        # NumPy's exp and log are vectorised on more processors than its power.
        d = (values - x) * np.exp(np.float32(-0.9) * np.log(sums + near_x))
        row[:] = np.einsum("ij,ij->i", d, d)
        row += 4 / 3 * np.einsum("ij,ij->i", d[:, 1:], d[:, :-1])
        row += 2 / 3 * np.einsum("ij,ij->i", d[:, 2:], d[:, :-2])
    return result


def minkowski(p):
    return [by_faiss(faiss.METRIC_Lp, p, finish=lambda d: d ** (1 / p)), by_scipy("minkowski", p=p)]


def finished(finish, peers):
    return [replace(peer, finish=finish) for peer in peers]


MANHATTAN = [by_faiss(faiss.METRIC_L1), by_scipy("cityblock")]
SQUARES = [
    whole(by_faiss(faiss.METRIC_L2)),
    whole(Peer("scikit-learn", lambda a, b: pairwise.euclidean_distances(a, b, squared=True))),
    by_scipy("sqeuclidean"),
]

PEERS = {
    "l1": MANHATTAN,
    "l2": finished(np.sqrt, SQUARES),
    **{f"l{p}": minkowski(p) for p in (0.1, 0.3, 0.6, 0.9)},
    "chi2": [Peer("scikit-learn", lambda a, b: -pairwise.additive_chi2_kernel(a, b), abs, lambda d: d / 2)],
    "jsd": after(
        shares,
        [
            by_faiss(faiss.METRIC_JensenShannon, finish=lambda d: 2 * d),
            by_scipy("jensenshannon", lambda d: 2 * d**2),
        ],
    ),
    "jd": [whole(Peer("NumPy", jeffrey, shares))],
    "kl": [whole(Peer("NumPy", kullback_leibler, shares))],
    "qc": [Peer("NumPy", quadratic_chi, with_neighbourhood_sums, np.sqrt)],
    "ks": after(running_sums, [by_faiss(faiss.METRIC_Linf), by_scipy("chebyshev")]),
    "cvm": after(lambda v: running_sums(centred(v)), SQUARES),
    "wmv": after(mean_and_deviation, MANHATTAN),
    "bhattacharyya": after(lambda v: np.sqrt(shares(v) / 2), SQUARES),
    "intersection": after(lambda v: shares(v) / 2, MANHATTAN),
    "quadratic": after(decorrelated, finished(np.sqrt, SQUARES)),
    "emd": after(running_sums, MANHATTAN),
    "canberra": [by_faiss(faiss.METRIC_Canberra), by_scipy("canberra")],
    "bray-curtis": [by_faiss(faiss.METRIC_BrayCurtis), by_scipy("braycurtis")],
    "cosine": [
        whole(
            by_faiss(
                faiss.METRIC_L2,
                prepare=lambda v: v / np.linalg.norm(v, axis=1, keepdims=True),
                finish=lambda d: d / 2,
            )
        ),
        whole(Peer("scikit-learn", pairwise.cosine_distances)),
    ],
}


def fastest(measure, trial):
    """The peer that takes least time over `trial(peer)`, in the better of two tries."""
    peers = PEERS[measure]
    return peers[0] if len(peers) == 1 else min(peers * 2, key=lambda peer: timed(trial, peer)[0])
