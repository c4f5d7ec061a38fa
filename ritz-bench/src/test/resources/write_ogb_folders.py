"""Writes two small folders in the layouts of ogbl-collab and ogbl-vessel. Needs NumPy and PyTorch."""
import gzip
import itertools
from pathlib import Path

import numpy as np
import torch

OUT = Path(__file__).parent / "ogb"
NODES, GROUP = 60, 6

random = np.random.default_rng(0)
pairs = random.permutation(list(itertools.combinations(range(NODES), 2)))
together = pairs[:, 0] // GROUP == pairs[:, 1] // GROUP
train, valid, test = np.split(pairs[together], [120, 135])
valid_negatives, test_negatives = pairs[~together][:60], pairs[~together][60:120]
features = np.eye(NODES // GROUP, dtype="f4").repeat(GROUP, axis=0)


def save(folder, **parts):
    folder.mkdir(parents=True, exist_ok=True)
    for name, part in parts.items():
        torch.save(part, folder / f"{name}.pt")


def dated(links, year):
    return {"edge": links, "weight": np.ones(len(links), int), "year": np.full(len(links), year)}


raw = OUT / "ogbl_collab/raw"
raw.mkdir(parents=True, exist_ok=True)
for name, rows in {"edge": train, "num-node-list": [[NODES]], "node-feat": features}.items():
    text = "".join(",".join(map(str, row)) + "\n" for row in rows)
    (raw / f"{name}.csv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
# As in the real set, some test links repeat training links.
save(
    OUT / "ogbl_collab/split/time",
    train=dated(train, 2017),
    valid=dated(valid, 2018) | {"edge_neg": valid_negatives},
    test=dated(np.r_[test, train[:3]], 2019) | {"edge_neg": test_negatives},
)

raw = OUT / "ogbl_vessel/raw"
raw.mkdir(parents=True, exist_ok=True)
np.savez_compressed(raw / "data.npz", edge_index=train.T, num_nodes_list=[NODES], node_feat=features)
save(
    OUT / "ogbl_vessel/split/spatial",
    train={"edge": torch.tensor(train)},
    valid={"edge": torch.tensor(valid), "edge_neg": torch.tensor(valid_negatives)},
    test={"edge": torch.tensor(test), "edge_neg": torch.tensor(test_negatives)},
)
