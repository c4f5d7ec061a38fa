#!/usr/bin/env python3
"""Prints the costs of Spark: trains on a table, or suggests from a model, there and with ./ritz, and compares the results.

Needs PyArrow. ritz-bench/peers/scale.py --keep FOLDER makes graphs and models for it.
"""
import argparse
import filecmp
import sys
import tempfile
from pathlib import Path

import pyarrow.parquet
from runs import Cost, ritz, spark_cluster

FIRST_NAME = 1000


def show(title: str, cost: Cost) -> Cost:
    memory = f", executor heap {cost.heap} MB, shuffle {cost.shuffled / 2**20:.1f} MB" if cost.heap else ""
    print(f"{title}: {cost.wall:.1f} s, {cost.cpu:.1f} CPU s{memory}", flush=True)
    return cost


def train(args: argparse.Namespace, work: Path) -> bool:
    show("./ritz", ritz(args.cores, "train", args.input, "--out", work / "alone.ritz"))
    costs = []
    for executors in (1, 2):
        words = ("train", args.input, "--out", work / f"{executors}.ritz")
        costs.append(show(f"executors: {executors}", spark_cluster(executors, args.cores // executors, args.memory, *words)))
    print(f"two executors / one: {costs[1].cpu / costs[0].cpu:.2f} in CPU time")
    return all(filecmp.cmp(work / "alone.ritz", work / f"{executors}.ritz", shallow=False) for executors in (1, 2))


def suggest(args: argparse.Namespace, work: Path) -> bool:
    (work / "nodes.csv").write_text("\n".join(["node", *(f"n{FIRST_NAME + i}" for i in range(args.sample)), ""]))
    words = ("suggest", args.input, "--for-file", work / "nodes.csv")
    print(f"model file: {args.input.stat().st_size / 2**20:.0f} MB")
    show("./ritz", ritz(args.cores, *words, "--out", work / "alone.parquet"))
    cost = spark_cluster(args.executors, args.cores // args.executors, args.memory, *words, "--out", work / "spark")
    show(f"executors: {args.executors}", cost)
    columns = ["source", "rank", "target", "confidence", "why"]
    alone, spark = (
        sorted(tuple(row.values()) for row in pyarrow.parquet.read_table(work / name, columns=columns).to_pylist())
        for name in ("alone.parquet", "spark")
    )
    print(f"{len(alone)} rows")
    return len(alone) > 0 and alone == spark


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path, help="a CSV file to train on, or a model file to ask")
    parser.add_argument("--cores", type=int, default=2, help="in all")
    parser.add_argument("--memory", type=int, default=1024, help="MB of the driver, and of each executor")
    parser.add_argument("--executors", type=int, default=2, help="that suggest; training is tried with one and with two")
    parser.add_argument("--sample", type=int, default=2000, help="the nodes to suggest for")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        same = (suggest if args.input.suffix == ".ritz" else train)(args, Path(folder))
    if not same:
        sys.exit("Spark's result differs from that of ./ritz.")
    print("The results are the same.")


if __name__ == "__main__":
    main()
