"""What it costs to describe a collection."""

from .bench import figure, print_table
from .reading import read


def against_reading(bench):
    pottery = bench.collection("pottery")
    assimp = read(bench, "assimp", pottery)

    def cold(command, *arguments):
        return bench.cli(command, pottery, *arguments, *bench.library("cold"))[0]

    index = cold("index")
    everything = cold("index", "--descriptors", "all")
    library = ["--library", "cold.library"]
    query = bench.cli("list", pottery, *library)[1]["models"][0]["file"]
    # The best of three, as for Assimp.
    search = min(cold("search", query) for _ in range(3))
    scores = bench.cli("evaluate", pottery, *library)[1]["results"][0]

    costs = {
        "Assimp reads the files, with no post-processing": assimp,
        "Likeness reads them": read(bench, "likeness", pottery),
        "`search`, with no library yet": search,
        "`index`": index,
        "`index --descriptors all`": everything,
    }
    rows = [(job, cost, f"{cost.cpu / assimp.cpu:.2f}") for job, cost in costs.items()]
    print_table(["`pottery`", "Seconds", "Over Assimp"], rows)
    print(f"\nThe library that the search left scores NN {scores['nn']:.3f} and FT {scores['ft']:.3f}.")
    bench.at_most("A cold search of `pottery`, against Assimp's read", search.cpu / assimp.cpu, 1)
    bench.at_most("Indexing it with all descriptors, against the same", everything.cpu / assimp.cpu, 4)


def descriptors(bench):
    def milliseconds(meshes):
        lines = bench.run("descriptors_benchmark", meshes)[1].splitlines()[1:-1]
        return {name: float(value) for name, value in map(str.split, lines)}

    small, large = milliseconds(bench.collection("pottery")), milliseconds(1_000_000)
    rows = [
        ("All" if name == "all" else f"`{name}`", figure(small[name], 2), figure(large[name], 2))
        for name in small
    ]
    print_table(["Descriptor", "A `pottery` mesh, CPU ms", "A million triangles, CPU ms"], rows)
