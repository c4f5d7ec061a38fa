"""Checks that PySpark answers from a model file as ./ritz does, at 1, 7 and 64 partitions. Needs pandas.

  spark-submit --jars ritz-spark.jar --py-files ritz-spark.jar agree.py LINKS.csv MODEL.ritz [--fit]
"""
import argparse
import filecmp
import sys
import tempfile
from pathlib import Path

import pandas as pd
from dev.ritz.spark import RitzEstimator, RitzModel
from pyspark.sql import DataFrame, SparkSession
from runs import ritz

TOLERANCE = 1e-4
PARTITIONS = 1, 7, 64
HUBS = 10


def write_questions(graph: Path, count: int, nodes: Path, pairs: Path) -> None:
    """The largest hubs and random nodes; random links, and as many pairs with one end changed."""
    links = pd.read_csv(graph, dtype=str)[["source", "target"]]
    by_degree = pd.concat([links.source, links.target]).value_counts().index.to_series()
    drawn = by_degree[HUBS:].sample(count, random_state=0)
    pd.concat([by_degree[:HUBS], drawn]).to_csv(nodes, index=False, header=["source"])
    known = links.sample(count, random_state=0)
    asked = pd.concat([known, known.assign(target=drawn.to_numpy())]).drop_duplicates()
    asked[asked.source != asked.target].to_csv(pairs, index=False)


def agree(expected: Path, found: DataFrame, number: str) -> bool:
    """One column may differ within the tolerance, and the others not at all."""
    tables = [pd.read_csv(expected, dtype={"source": str, "target": str}), found.toPandas()]
    tables = [table.sort_values(["source", "target"], ignore_index=True) for table in tables]
    pd.testing.assert_frame_equal(*(table.drop(columns=number) for table in tables), check_dtype=False, check_like=True)
    largest = (tables[0][number] - tables[1][number]).abs().max(skipna=False)
    print(f"  {len(tables[0]):,} rows, {number} differs by at most {largest:.1e}", flush=True)
    return largest <= TOLERANCE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("graph", type=Path)
    parser.add_argument("model", help="what `./ritz train` made of the graph")
    parser.add_argument("--nodes", type=int, default=1000, help="how many to draw")
    parser.add_argument("--fit", action="store_true", help="also fit on Spark, and compare the two files")
    args = parser.parse_args()
    spark = SparkSession.builder.getOrCreate()
    cores = spark.sparkContext.defaultParallelism
    verdicts = []
    with tempfile.TemporaryDirectory() as folder:
        nodes, pairs, lists, scores = (Path(folder, f"{name}.csv") for name in ("nodes", "pairs", "lists", "scores"))
        write_questions(args.graph, args.nodes, nodes, pairs)
        ritz(cores, "suggest", args.model, "--for-file", nodes, "--out", lists)
        ritz(cores, "score", args.model, pairs, "--out", scores)
        read = spark.read.option("header", True).csv
        model = RitzModel.loadFile(args.model)
        for partitions in PARTITIONS:
            print(f"{partitions} partitions", flush=True)
            model.setParams(numPartitions=partitions, predictionCol="score")
            suggested = model.recommendForNodes(read(str(nodes)), 10).selectExpr("source", "inline(recommendations)")
            verdicts += [agree(lists, suggested, "confidence"), agree(scores, model.transform(read(str(pairs))), "score")]
        if args.fit:
            RitzEstimator().fit(read(str(args.graph))).saveFile(f"{folder}/fitted.ritz")
            verdicts.append(filecmp.cmp(args.model, f"{folder}/fitted.ritz", shallow=False))
            print("The model files", "are the same bytes." if verdicts[-1] else "differ.")
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
