"""Runs clang-tidy on the named sources with the release build's flags.

Most of a run would go on parsing Qt and Eigen, and clang cannot read GCC's precompiled headers, so this makes
clang's own, and checks sources in the batches in which they are compiled. A batch is passed over if it was
clean before and none of its inputs has changed.
"""

import hashlib
import json
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from threading import Lock

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
CONFIG = ROOT / ".clang-tidy"
CACHE = Path(sys.prefix) / "tidy-cache"
# conda-forge's clang would otherwise look for conda's standard library, not the one that we build with.
HOST = [
    "--no-default-config",
    f"--target={platform.machine()}-linux-gnu",
    "--sysroot=/",
    "--gcc-toolchain=/usr",
]
CLANG = ["clang", "--driver-mode=g++", *HOST]
PCH_LOCK = Lock()


def digest(*parts: str) -> str:
    """Leaves out the checkout's path, so that several checkouts share the cache."""
    return hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def split_command(command: str) -> tuple[list[str], str | None]:
    """The flags that matter to a parser, and the header that is precompiled, if any."""
    words = shlex.split(command)
    kept = [word for word in words if word.startswith(("-D", "-I", "-std=", "-fPIC"))]
    kept += ["-isystem" + path for flag, path in zip(words, words[1:], strict=False) if flag == "-isystem"]
    return kept, words[words.index("-include") + 1] if "-include" in words else None


COMMANDS = {
    entry["file"]: split_command(entry["command"])
    for entry in json.loads((BUILD / "compile_commands.json").read_text())
}


@cache
def precompiled(header: str) -> Path:
    flags = [flag for flag in COMMANDS[header + ".cxx"][0] if not flag.startswith("-I")]
    text = "".join(line for line in Path(header).read_text().splitlines(True) if line.startswith("#include"))
    installed = str(Path("/var/lib/dpkg/status").stat().st_mtime)
    copy = CACHE / f"{digest(text, *flags)}.h"
    result, stamp = copy.with_suffix(".pch"), copy.with_suffix(".stamp")
    if not stamp.exists() or stamp.read_text() != installed:
        if not copy.exists():
            copy.write_text(text)
        partial = copy.with_suffix(f".{os.getpid()}")
        options = ["-fpch-instantiate-templates", "-x", "c++-header", str(copy), "-o", str(partial)]
        subprocess.run(CLANG + flags + options, check=True)
        partial.replace(result)
        stamp.write_text(installed)
    return result


def batches_of(sources: set[str]) -> dict[str, list[str]]:
    """The sources by the file that the compiler is given, which may include several of them."""
    batches = {}
    for unit in COMMANDS:
        members = re.findall(r'#include "(.*)"', Path(unit).read_text()) if "/Unity/" in unit else [unit]
        if wanted := [member for member in members if member in sources]:
            batches[unit] = wanted
    return batches


def inputs_of(source: str, flags: list[str]) -> list[str]:
    """The project's files that the source includes, and itself if it is one."""
    local = [flag for flag in flags if not flag.startswith("-isystem")]
    rule = subprocess.run(
        [*CLANG, *local, "-nostdinc", "-MM", "-MG", source], capture_output=True, text=True, check=False
    ).stdout
    return [word for word in shlex.split(rule.replace("\\\n", "")) if word.startswith(str(ROOT))]


def findings(unit: str, members: list[str]) -> str:
    flags, header = COMMANDS[unit]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as batch:
        batch.writelines(f'#include "{name}"  // NOLINT(bugprone-suspicious-include)\n' for name in members)
        batch.flush()
        source = batch.name if len(members) > 1 else members[0]
        inputs = [*inputs_of(source, flags), str(CONFIG)]
        clean = CACHE / digest(*flags, *(Path(path).read_text() for path in inputs))
        if clean.exists():
            return ""
        if header:
            with PCH_LOCK:
                flags = [*flags, "-include-pch", str(precompiled(header))]
        command = ["clang-tidy", "--quiet", f"--config-file={CONFIG}", source, "--", *HOST, *flags]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        return run.stdout + run.stderr or f"clang-tidy failed on {unit}\n"
    clean.touch()
    return ""


def main() -> int:
    CACHE.mkdir(exist_ok=True)
    sources = {str(Path(name).resolve()) for name in sys.argv[1:] if name.endswith(".cpp")}
    batches = batches_of(sources)
    unbuilt = sources.difference(*batches.values())
    for source in sorted(unbuilt):
        print(f"{source}: no target builds this file")
    failed = bool(unbuilt)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for text in pool.map(findings, batches.keys(), batches.values()):
            print(text, end="", flush=True)
            failed = failed or bool(text)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
