"""Whole commands that have no peer, each timed on its first run and when it is repeated."""

import csv

import numpy as np
from PIL import Image

from .bench import print_table


def time_twice(bench, heading, jobs):
    def row(job, arguments):
        first, again = bench.cli(*arguments)[0], bench.cli(*arguments)[0]
        return job, first, again, f"{first.peak_mib:.0f}"

    print_table([heading, "First", "Again", "Peak MiB"], (row(*job) for job in jobs.items()))


def draw_vase(path):
    height, across = np.mgrid[0:1:600j, -0.5:0.5:600j]
    inside = (abs(across) < 0.17 - 0.1 * np.sin(7 * height)) & (abs(height - 0.5) < 0.45)
    Image.fromarray(np.where(inside, 0, 255).astype(np.uint8)).save(path)


def write_catalogue(path, files):
    with path.open("w", newline="") as file:
        rows = [(name, f"Site {i % 7}", i - 600) for i, name in enumerate(files)]
        csv.writer(file).writerows([("file", "site", "year"), *rows])


def everyday(bench):
    folder = bench.collection("pottery")
    pottery = [folder, *bench.library("commands")]
    bench.cli("index", *pottery)
    files = [model["file"] for model in bench.cli("list", *pottery)[1]["models"]]
    query, liked, disliked = files[:3]
    write_catalogue(bench.scratch / "finds.csv", files)
    draw_vase(bench.scratch / "vase.png")
    bench.cli("sample", "outside", "--count", 1)
    stranger = next(
        path for path in (bench.scratch / "outside").rglob("*.*") if path.parent.name != "outside"
    )

    search = ["search", *pottery]
    ids = ["--ids", "ids.txt"]
    jobs = {
        "Start up (`methods`)": ["methods"],
        "Open the library (`list --no-update`)": ["list", *pottery, "--no-update"],
        "Look for changed files (`index`)": ["index", *pottery],
        "Import a catalogue": ["import", *pottery, "--catalogue", "finds.csv"],
        "Export it": ["export", *pottery, "--catalogue", "--output", "catalogue.csv"],
        "Search": [*search, query],
        "Search with two filters": [*search, query, "--where", "site=Site 3", "--where", "year<-300"],
        "Search with a mesh from outside": [*search, stranger],
        "Search with feedback": [*search, query, "--like", liked, "--unlike", disliked],
        "Search by `dsr:l1`": [*search, query, "--method", "dsr:l1"],
        "Search by a drawing": [*search, "vase.png"],
        "Find duplicates": ["duplicates", *pottery],
        "Compare two meshes": ["compare", folder / query, folder / liked],
        "Suggest classes": ["classify", *pottery],
        "Lay out the map": ["map", *pottery],
        "Draw the thumbnails": ["index", *pottery, "--thumbnails"],
        "Export the default method's matrix": [
            "export",
            *pottery,
            "--matrix",
            "default",
            "--output",
            "d.npy",
        ],
        "Export features": ["export", *pottery, "--features", "dsr", "--output", "dsr.npy", *ids],
        "Import features": ["import", *pottery, "--features", "mine", "dsr.npy", *ids],
    }
    time_twice(bench, "`pottery`, indexed", jobs)


def studies(bench):
    psb = [bench.collection("psb-train"), *bench.library("studies")]
    bench.cli("index", *psb, "--descriptors", "all")
    evaluate = ["evaluate", *psb]
    jobs = {
        "Score the default method": evaluate,
        "Tiles and rank correlation of 5 measures": [
            *evaluate,
            *("--descriptors", "dsr", "--measures", "l1,l2,l0.9,chi2,jsd", "--tables", "tiles,correlation"),
        ],
        "`--study goodall`": [*evaluate, "--study", "goodall"],
        "`--study gregor`": [*evaluate, "--study", "gregor"],
    }
    time_twice(bench, "`psb-train`, indexed with all descriptors", jobs)
