"""Times Likeness beside its peers, on one thread, and prints Markdown tables.

LIKENESS_DATA names a folder that holds pottery and psb-train. Without it, generated vessels stand in for
both. The exit status is 1 if a target is missed or a peer's results differ from ours.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from pathlib import Path

import faiss
import numpy
import scipy
import sklearn
from threadpoolctl import threadpool_info

from . import commands, figure1, indexing, large, reading, vectors
from .bench import Bench

SECTIONS = {
    "indexing": indexing.against_reading,
    "grid": figure1.compare,
    "commands": commands.everyday,
    "studies": commands.studies,
    "descriptors": indexing.descriptors,
    "measures": vectors.measures,
    "neighbours": vectors.neighbours,
    "reading": reading.formats,
    "scans": reading.large_scans,
    "large": large.scaling,
}
# It takes as long as all the others, and 5 GB of disk.
ON_REQUEST = "large"


def conditions() -> str:
    info = Path("/proc/cpuinfo").read_text()
    name = re.search(r"model name\s*: (.*)", info)
    vectors = "AVX-512" if "avx512vl" in info else "AVX2" if "avx2" in info else "no AVX2"
    blas = {
        f"{pool['internal_api']} {pool['version']} ({pool.get('architecture')} kernels)"
        for pool in threadpool_info()
        if pool["user_api"] == "blas"
    }
    return (
        f"Hardware: {os.cpu_count()} cores of {name[1] if name else 'an unknown processor'}, with {vectors}, "
        f"at a load of {os.getloadavg()[0]:.1f}.\n"
        f"Peers: FAISS {faiss.__version__}, SciPy {scipy.__version__}, scikit-learn {sklearn.__version__} "
        f"and NumPy {numpy.__version__}, on {', '.join(blas) or 'the reference BLAS'}."
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/benchmarks/run", description=__doc__)
    parser.add_argument(
        "section", nargs="*", help=f"any of {', '.join(SECTIONS)}; by default all but {ON_REQUEST}"
    )
    chosen = parser.parse_args().section or [name for name in SECTIONS if name != ON_REQUEST]
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(unknown)}; choose from {', '.join(SECTIONS)}")

    print(f"## Conditions\n\n{conditions()}")
    with tempfile.TemporaryDirectory(prefix="likeness-benchmark-") as scratch:
        bench = Bench(Path(scratch))
        for name in chosen:
            start = time.monotonic()
            print(f"\n## {name.capitalize()}", flush=True)
            SECTIONS[name](bench)
            print(f"({name} took {time.monotonic() - start:.0f} s)", file=sys.stderr)
        return bench.print_targets()


sys.exit(main())
