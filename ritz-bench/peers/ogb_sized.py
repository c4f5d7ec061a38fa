#!/usr/bin/env python3
"""Times `ritz evaluate` on generated folders of the size and layout of ogbl-collab and ogbl-vessel. Linux only.

Needs NumPy and PyTorch. The graphs are synthetic, so the accuracy that is printed says nothing of the real ones.
"""
import argparse
import gzip
import tempfile
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from scale import RITZ, measure

Pairs = NDArray[np.int64]


def save_split(folder: Path, parts: dict[str, dict[str, object]]) -> None:
    folder.mkdir(parents=True)
    for name, part in parts.items():
        torch.save(part, folder / f"{name}.pt")


def codes(pairs: Pairs) -> NDArray[np.int64]:
    return np.asarray(pairs.min(axis=1) << 32 | pairs.max(axis=1))


def new_pairs(drawn: Pairs, taken: Pairs, count: int, rng: np.random.Generator) -> Pairs:
    """Distinct pairs of two nodes from among those drawn, none of them taken."""
    drawn = drawn[np.unique(codes(drawn), return_index=True)[1]]
    free = drawn[(drawn[:, 0] != drawn[:, 1]) & ~np.isin(codes(drawn), codes(taken))]
    return np.asarray(free[rng.choice(len(free), count, replace=False)])


def write_collab(folder: Path, rng: np.random.Generator) -> None:
    """Papers of four authors, who work near each other and differ in how much they write."""
    nodes, sizes, non_links = 235_868, (1_179_052, 60_084, 46_329), 100_000
    activity = np.cumsum(np.minimum(1 + rng.pareto(2.0, nodes), 40))
    centres = rng.random((sum(sizes) // 4, 1)) * activity[-1]
    authors = np.searchsorted(activity, (centres + rng.laplace(0, 40, (len(centres), 4))) % activity[-1])
    pairs = authors[:, np.transpose(np.triu_indices(4, 1))].reshape(-1, 2)
    links = pairs[pairs[:, 0] != pairs[:, 1]][: sum(sizes)]
    train, valid, test = np.split(links, np.cumsum(sizes[:2]))
    drawn = new_pairs(rng.integers(0, nodes, (3 * non_links, 2)), links, 2 * non_links, rng)
    features = rng.normal(size=(nodes // 200 + 1, 128))[np.arange(nodes) // 200] + rng.normal(size=(nodes, 128))

    (folder / "raw").mkdir(parents=True)
    tables = {"edge": (train, "%d"), "num-node-list": (np.array([nodes]), "%d"), "node-feat": (features / 10, "%.6f")}
    for name, (rows, form) in tables.items():
        with gzip.open(folder / "raw" / f"{name}.csv.gz", "wt", compresslevel=1) as file:
            np.savetxt(file, rows, form, ",")

    def dated(edges: Pairs, first: int, last: int) -> dict[str, object]:
        years = first + np.arange(len(edges)) * (last + 1 - first) // len(edges)
        return {"edge": edges, "weight": np.ones(len(edges), np.int64), "year": years}

    parts = {
        "train": dated(train, 1990, 2017),
        "valid": dated(valid, 2018, 2018) | {"edge_neg": drawn[:non_links]},
        "test": dated(test, 2019, 2019) | {"edge_neg": drawn[non_links:]},
    }
    save_split(folder / "split" / "time", parts)


def write_vessel(folder: Path, rng: np.random.Generator) -> None:
    """Points on a shaken lattice. Links and non-links both join points that are next to each other."""
    nodes, sizes, side = 3_538_495, (4_276_717, 534_590, 534_590), 153
    index = np.arange(nodes)
    places = np.stack(np.unravel_index(index, (side, side, side)), axis=1) + rng.normal(0, 0.25, (nodes, 3))

    def steps(lengths: list[int]) -> Pairs:
        return np.concatenate([np.c_[index[:-length], index[length:]] for length in lengths])

    links = new_pairs(steps([1, side, side**2]), np.empty((0, 2), np.int64), sum(sizes), rng)
    non_links = new_pairs(steps([1, side + 1]), links, sizes[1] + sizes[2], rng)
    train, valid, test = np.split(links, np.cumsum(sizes[:2]))

    (folder / "raw").mkdir(parents=True)
    np.savez(folder / "raw" / "data.npz", edge_index=train.T, num_nodes_list=[nodes], node_feat=places.astype("f4"))
    parts: dict[str, dict[str, object]] = {
        "train": {"edge": torch.tensor(train)},
        "valid": {"edge": torch.tensor(valid), "edge_neg": torch.tensor(non_links[: sizes[1]])},
        "test": {"edge": torch.tensor(test), "edge_neg": torch.tensor(non_links[sizes[1] :])},
    }
    save_split(folder / "split" / "spatial", parts)


# Each with the share of the links that the LLwLC paper trains on.
SETS = {"collab": (write_collab, 0.15), "vessel": (write_vessel, 0.1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("--models", default="ra,llwlc,llwlc-plus", help="(default: %(default)s)")
    parser.add_argument("--heap", default="12g", help="(default: %(default)s)")
    args = parser.parse_args()
    write, share = SETS[args.set]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, f"ogbl_{args.set}")
        write(folder, np.random.default_rng(0))
        for model in args.models.split(","):
            options = ["--train-share", str(share)] if model == "llwlc" else []
            measure(model, [*RITZ, "evaluate", folder, "--model", model, "--seeds", "1", *options], args.heap)


if __name__ == "__main__":
    main()
