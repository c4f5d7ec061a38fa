#!/usr/bin/env python3
"""Checks on a CSV of links that Spark trains the model that ./ritz does, and answers alike. Needs pandas and PyArrow."""
import argparse
import filecmp
import sys
import tempfile
from pathlib import Path

import pandas as pd
from runs import ritz, spark_local

TOLERANCE = 1e-4
MEGABYTES = 3072


def difference(expected: Path, found: Path, number: str) -> float:
    """The largest difference in one column of two tables, which must be equal in all others."""
    tables = [pd.read_csv(expected, dtype={"source": str, "target": str}), pd.read_parquet(found)]
    tables = [table.sort_values(["source", "target"], ignore_index=True) for table in tables]
    pd.testing.assert_frame_equal(*(table.drop(columns=number) for table in tables), check_dtype=False)
    largest = (tables[0][number] - tables[1][number]).abs().max(skipna=False)
    print(f"{found.name}: {len(tables[0]):,} rows, {number} differs by at most {largest:.1e}", flush=True)
    return largest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("--nodes", type=int, default=1000, help="how many to suggest for, beside the ten largest hubs")
    parser.add_argument("--partitions", type=int, nargs="+", default=[1, 7, 64])
    parser.add_argument("--cores", type=int, default=2)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        model, fitted = work / "alone.ritz", work / "fitted.ritz"
        ritz(args.cores, "train", args.graph, "--out", model)
        spark_local(args.cores, MEGABYTES, "train", args.graph, "--out", fitted)
        verdicts = [filecmp.cmp(model, fitted, shallow=False)]
        print("The model files", "are the same bytes." if verdicts[0] else "differ.", flush=True)

        links = pd.read_csv(args.graph, dtype=str)[["source", "target"]]
        by_degree = pd.concat([links.source, links.target]).value_counts().index.to_series()
        nodes = pd.concat([by_degree[:10], by_degree[10:].sample(args.nodes, random_state=0)])
        nodes.to_csv(work / "nodes.csv", index=False, header=["node"])
        known = links.sample(args.nodes, random_state=0)
        pairs = pd.concat([known, known.assign(target=nodes.to_numpy()[: args.nodes])]).drop_duplicates()
        pairs[pairs.source != pairs.target].to_csv(work / "pairs.csv", index=False)

        questions = {
            "confidence": ["suggest", model, "--for-file", work / "nodes.csv"],
            "score": ["score", model, work / "pairs.csv"],
        }
        for number, words in questions.items():
            expected = work / f"{number}.csv"
            ritz(args.cores, *words, "--out", expected)
            for partitions in args.partitions:
                found = work / f"{words[0]}-{partitions}"
                spark_local(args.cores, MEGABYTES, *words, "--partitions", partitions, "--out", found)
                verdicts.append(difference(expected, found, number) <= TOLERANCE)
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
