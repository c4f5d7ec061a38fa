#!/usr/bin/env python3
"""Prints the figures of docs/scale.md: trains on a synthetic graph, then asks the saved model. Linux only."""
import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
RITZ = shlex.split(os.environ.get("RITZ", shlex.quote(str(HERE.parents[1] / "ritz"))))
BENCH = shlex.split(os.environ.get("RITZ_BENCH", shlex.quote(str(HERE.parent / "run"))))


def measure(title: str, command: list[str | Path], heap: str) -> None:
    start = time.monotonic()
    process = subprocess.Popen(command, env={**os.environ, "JAVA_OPTS": f"-Xmx{heap}"})
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{title} failed.")
    wall, cpu, peak = time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 2**20
    print(f"{title}: {wall:.1f} s, {cpu:.1f} CPU s, {peak:.1f} GB resident at most", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nodes", type=int)
    parser.add_argument("links", type=int)
    parser.add_argument("--heap", default="8g")
    parser.add_argument("--steps", default="latency,all", help="what to measure after training (default: %(default)s)")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        graph, model = Path(folder, "graph.csv"), Path(folder, "model.ritz")
        with graph.open("w") as out:
            subprocess.run([sys.executable, HERE / "make_graph.py", str(args.nodes), str(args.links)], stdout=out, check=True)
        measure("train", [*RITZ, "train", graph, "--out", model], args.heap)
        print(f"model file: {model.stat().st_size / 2**20:.0f} MB", flush=True)
        if "latency" in args.steps:
            measure("latency", [*BENCH, "latency", model], args.heap)
        if "all" in args.steps:
            measure("suggest for all nodes", [*RITZ, "suggest", model, "--out", Path(folder, "all.csv")], args.heap)


if __name__ == "__main__":
    main()
