"""Ten times the models: indexing, searching and adding to 10,000 and 100,000, on every core."""

import re
import shutil

from .bench import figure, print_table, times

SIZES = (10_000, 100_000)


def costs_at(bench, size):
    sources = [bench.collection(name) for name in ("pottery", "psb-train")]
    folder = bench.scratch / f"large{size}"
    bench.run("make_collection", folder, size + 10, *sources)
    # The last ten have a subfolder to themselves.
    last, held_back = max(path for path in folder.iterdir() if path.is_dir()), bench.scratch / "held back"
    last.rename(held_back)

    def cli(command, *arguments):
        return bench.run("likeness-cli", command, folder, *arguments)[0]

    def search(*arguments):
        queries = sorted((folder / "0003").iterdir())[::100]
        costs = [cli("search", query, "--no-update", *arguments) for query in queries]
        return sorted(costs, key=lambda cost: cost.wall)[len(costs) // 2]

    cli("settings", "--keep-in-folder", "--no-update")
    costs = {
        "`index`": cli("index"),
        "`search --no-update`": search(),
        "The same with `--method shape`": search("--method", "shape"),
        "The same with `--where 'Year>2000'`": search("--where", "Year>2000"),
        "`index`, with nothing new": cli("index"),
    }
    held_back.rename(last)
    costs["`index`, with ten new models"] = cli("index")
    return folder, costs


def scaling(bench):
    (small_folder, small), (folder, large) = (costs_at(bench, size) for size in SIZES)
    shutil.rmtree(small_folder)
    ratios = {job: large[job].wall / small[job].wall for job in small}
    rows = [(job, small[job], large[job], times(ratios[job]), figure(large[job].peak_mib)) for job in small]
    print_table(["CPU seconds (wall)", "10,000", "100,000", "Wall ratio", "MiB at 100,000"], rows)
    megabytes = (folder / ".likeness/library.likeness").stat().st_size / 1e6
    print(f"\nThe library of 100,000 takes {megabytes:.0f} MB.")
    bench.at_most("Indexing ten times the models", ratios["`index`"], 13)
    bench.at_most("Searching ten times the models", ratios["`search --no-update`"], 3)

    report = bench.run("shortlist_benchmark", folder)[1]
    print(f"\n```\n{report}```")
    bench.at_least("`shape` against exhaustive search", float(re.search(r"([\d.]+)x faster", report)[1]), 20)
    bench.at_least(
        "Its share of the exhaustive top 10", float(re.search(r"([\d.]+)%", report)[1]) / 100, 0.95
    )
