#!/usr/bin/env python3
"""Prints the speed table of docs/reference/performance.md: Ritz and a Python peer in turn, on the same split and the same cores.

The command under test is $RITZ (default: this checkout's ./ritz). Without --python, the peers' packages are
installed from conda-forge with micromamba, once, in ritz-bench/target/peers.
"""
import argparse
import functools
import json
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BUILT = HERE.parent / "target"
PACKAGES = ["python=3.12", "pytorch=2.13.*=cpu*", "pytorch_geometric=2.7", "scikit-learn=1.9", "pandas", "numba"]
THREAD_VARIABLES = ["OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"]


class Row(NamedTuple):
    task: str
    data: str
    measure_options: str
    options: str
    peer: str
    metrics: tuple[str, ...]


class Result(NamedTuple):
    figures: dict[str, float]
    output: bytes


ONE_THREAD = "Ritz on one thread"
PAIRS = ("auc", "hits@100")
ROWS = {
    "llwlc": Row("pairs", "pubmed", "--no-features", "--model llwlc --epochs 20 --batch-size 32", "neural.py", PAIRS),
    "llwlc-small": Row("pairs", "cora", "--no-features --seeds 0,1,2", "--model llwlc --epochs 10", "neural.py", PAIRS),
    "seal": Row(
        "pairs", "cora", "--no-features", "--model seal --epochs 10 --batch-size 32 --learning-rate 3e-4", "neural.py", PAIRS
    ),
    "score": Row("pairs", "pubmed", "", "", "trees.py", PAIRS),
    "suggest": Row("top", "github", "", "", "trees.py", ("recall@10",)),
    "threads": Row("top", "github", "", "", ONE_THREAD, ("recall@10",)),
}


def install_peers() -> str:
    home = BUILT / "peers"
    done = home / "installed"
    if not done.exists():
        if not shutil.which("micromamba"):
            sys.exit("Install micromamba, or give --python: an interpreter with " + ", ".join(PACKAGES[1:]) + ".")
        create = ["micromamba", "create", "-y", "-p", str(home), "--override-channels", "-c", "conda-forge"]
        if subprocess.run([*create, *PACKAGES], stdout=sys.stderr, check=False).returncode:
            sys.exit("micromamba could not install the peers' packages.")
        done.touch()
    return str(home / "bin" / "python")


def keep_to_cores(count: int) -> None:
    """Both sides inherit the cores, and the peers' libraries are told how many there are."""
    can_pin = hasattr(os, "sched_setaffinity")
    cores = sorted(os.sched_getaffinity(0)) if can_pin else range(os.cpu_count() or 1)
    if not 1 <= count <= len(cores):
        sys.exit(f"--cores must be from 1 to {len(cores)} here, not {count}.")
    if can_pin:
        os.sched_setaffinity(0, cores[:count])
    elif count != len(cores):
        sys.exit(f"This system cannot keep a process to some cores; give --cores {len(cores)}.")
    os.environ.update({name: str(count) for name in THREAD_VARIABLES})


@functools.cache
def measure(command: str, task: str, data: Path, measure_options: str, options: str) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        kept = Path(folder, "out.csv")
        words = [task, str(data), *measure_options.split(), "--keep", str(kept), "--", *options.split()]
        done = subprocess.run(
            [sys.executable, str(HERE / "measure.py"), *words], stdout=subprocess.PIPE, env={**os.environ, "RITZ": command}, check=False
        )
        if done.returncode:
            sys.exit(f"{command} failed on {data}.")
        return Result(json.loads(done.stdout), kept.read_bytes())


@functools.cache
def warm_up(command: str, options: str) -> None:
    """A run on a tiny graph, so that building Ritz, compiling with Numba and reading libraries are not timed."""
    rng = random.Random(0)
    links = {tuple(sorted(rng.sample(range(200), 2))) for _ in range(600)}
    with tempfile.TemporaryDirectory() as data:
        Path(data, "edges.csv").write_text("source,target\n" + "".join(f"{a},{b}\n" for a, b in sorted(links)))
        measure(command, "pairs", Path(data), "", re.sub(r"--epochs \d+", "--epochs 1", options))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds the data sets")
    parser.add_argument("rows", nargs="*", help=f"some of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--python", help="an interpreter that has the peers' packages")
    parser.add_argument("--cores", type=int, default=2, help="how many cores each side gets (default: 2)")
    args = parser.parse_intermixed_args()
    names = args.rows or list(ROWS)
    for name in names:
        if name not in ROWS:
            parser.error(f"there is no row {name}; choose from {', '.join(ROWS)}")
        if not any((args.data / ROWS[name].data).glob("edges.csv*")):
            parser.error(f"row {name} needs {args.data / ROWS[name].data / 'edges.csv'}; see docs/reference/performance.md")
    if args.python and not shutil.which(args.python):
        parser.error(f"{args.python} is not a program")
    keep_to_cores(args.cores)
    needs_peers = any(ROWS[name].peer != ONE_THREAD for name in names)
    python = args.python or (install_peers() if needs_peers else "")
    os.environ.setdefault("NUMBA_CACHE_DIR", str(BUILT / "numba"))
    ritz = os.environ.get("RITZ", shlex.quote(str(HERE.parents[1] / "ritz")))

    print("| Row | Ritz, s | Peer, s | Times faster | Metric | Ritz | Peer |\n" + "| --- " * 7 + "|", flush=True)
    for name in names:
        row, results = ROWS[name], []
        if row.peer == ONE_THREAD:
            peer = (row.peer, ritz, f"{row.options} --threads 1")
        else:
            peer = (row.peer, shlex.join([python, str(HERE / row.peer)]), row.options)
        for side, command, options in (("Ritz", ritz, row.options), peer):
            print(f"{name}: running {side}...", file=sys.stderr)
            warm_up(command, row.options)
            results.append(measure(command, row.task, args.data / row.data, row.measure_options, options))
        if row.peer == ONE_THREAD and results[0].output != results[1].output:
            sys.exit(f"{name}: the output depends on the number of threads.")
        ours, theirs = (result.figures for result in results)
        speed = [ours["seconds"], theirs["seconds"], f"{theirs['seconds'] / ours['seconds']:.1f}"]
        accuracy = [", ".join(f"{found[metric]:.1f}" for metric in row.metrics) for found in (ours, theirs)]
        print("|", " | ".join(map(str, [name, *speed, ", ".join(row.metrics), *accuracy])), "|", flush=True)


if __name__ == "__main__":
    main()
