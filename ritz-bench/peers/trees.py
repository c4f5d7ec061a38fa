"""Boosted trees on pair evidence (SciPy, scikit-learn), behind the arguments of `ritz score` and `ritz suggest`.

What a skilled data scientist would build by hand. Walks are
truncated as a scalable program's would be, but are held as dense vectors, so this one does not scale.
Node names must be integers; timed links must be sorted by time.
"""
import argparse

import numpy as np
import pandas as pd
import scipy.io
import scipy.sparse as sp
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import eigsh
from scipy.special import expit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

PER_CHANNEL = 60
BUDGET = 100_000  # links that one step of one walk may follow


def dot(a, b):
    return np.einsum("ij,ij->i", a, b)


def adjacency(links, n, weights=None):
    half = sp.coo_matrix((np.ones(len(links)) if weights is None else weights, links.T), (n, n), dtype=np.float32)
    return (half + half.T).tocsr()


class Evidence:
    """Everything known about pairs from one set of visible links."""

    def __init__(self, links, n, contents, timed, ranking):
        self.n, self.ranking, self.A = n, ranking, adjacency(links, n)
        self.degree = self.A.sum(1).A1
        self.inverse = 1 / np.maximum(self.degree, 1)
        self.walk = (self.A @ sp.diags(self.inverse)).tocsr()
        scale = sp.diags((self.degree + 1) ** -0.5)
        self.smooth = (scale @ (self.A + sp.eye(n)) @ scale).astype(np.float32).tocsr()
        self.part = connected_components(self.A)[1]
        self.part_size = np.bincount(self.part)[self.part]
        self.sketches = self.smoothed(np.random.default_rng(0).standard_normal((n, 256), np.float32), (4, 8, 16))
        self.contents = [[x, *self.smoothed(x, (1, 2, 4, 8))] for x in contents]
        scale = sp.diags((self.degree + self.degree.mean()) ** -0.5)
        self.values, self.vectors = eigsh(scale @ self.A @ scale, min(96, n - 2), tol=1e-2, v0=np.ones(n))
        self.directions = normalize(self.vectors * abs(self.values))
        age = 1 - np.arange(len(links)) / len(links)
        self.recent = [adjacency(links, n, np.exp(-age / span)) for span in (0.02, 0.1, 0.4) if timed]
        self.per_node = [self.degree, self.A @ self.degree * self.inverse, *(r.sum(1).A1 for r in self.recent)]

    def smoothed(self, x, kept):
        return [normalize(h) for h in self.diffused(x, kept)]

    def heavy(self, x):
        """Drops the nodes whose share of the walk is under degree / BUDGET, which bounds the next step's work."""
        return x * (x * BUDGET >= self.degree[:, None].astype(np.float32) * x.sum(0))

    def diffused(self, x, kept, truncated=False):
        for step in range(1, max(kept) + 1):
            x = self.smooth @ (self.heavy(x) if truncated else x)
            if step in kept:
                yield x

    def walks(self, sources):
        """Matrices of nodes by sources: common neighbours, 2- and 3-step walks, diffusions, recent walks."""
        x = np.zeros((self.n, len(sources)), np.float32)
        x[sources, np.arange(len(sources))] = 1
        near = self.A @ x
        two = self.walk @ self.heavy(near)
        three = self.walk @ self.heavy(two)
        found = [self.A @ near, two, three * np.sqrt(self.inverse)[:, None], three]
        found += self.diffused(x, (3, 4, 5, 6), truncated=True)
        for recent in self.recent[1:2]:
            near = recent[sources].T.toarray()
            found += [recent @ (self.heavy(m) * self.inverse[:, None]) for m in (near, self.walk @ self.heavy(near))]
        return found

    def describe(self, u, v, walks, column):
        def ends(a, b):
            return [a, b] if self.ranking else [np.minimum(a, b), np.maximum(a, b)]

        f = [walk[v, column] for walk in walks]
        if self.ranking:  # each walk also as a share of the source's best
            f += [walk[v, column] / (walk.max(0)[column] + 1e-12) for walk in walks[1:4]]
        else:
            f[2:4] = [f[2] * np.sqrt(self.inverse[u])]
        f += [f[0] / np.maximum(self.degree[u] + self.degree[v] - f[0], 1), self.part[u] == self.part[v],
              np.minimum(self.part_size[u], self.part_size[v])]
        f += [end for x in self.per_node for end in ends(x[u], x[v])] + [dot(x[u], x[v]) for x in self.sketches]
        for x in self.contents:
            f += [dot(h[u], h[v]) for h in x]
            f += [end for h in (x[1], x[3]) for end in ends(dot(x[0][u], h[v]), dot(x[0][v], h[u]))]
        raw, unit, values = self.vectors[u] * self.vectors[v], self.directions[u] * self.directions[v], self.values
        f += [raw @ g for g in (values, values**3, values.clip(min=0), values.clip(max=0))]
        f += [unit @ np.sign(values), unit.sum(1), raw @ values * np.sqrt((self.degree[u] + 1) * (self.degree[v] + 1))]
        return np.stack(f, 1).astype(np.float32)

    def of_pairs(self, pairs):
        order = np.argsort(pairs[:, 0], kind="stable")
        blocks = []
        for u, v in (pairs[rows].T for rows in np.array_split(order, len(order) // 500 + 1)):
            sources, column = np.unique(u, return_inverse=True)
            blocks.append(self.describe(u, v, self.walks(sources), column))
        return np.concatenate(blocks)[np.argsort(order)]

    def of_candidates(self, sources, barred):
        """The best few targets of each source by several channels, and their evidence."""
        pairs, blocks = [], []
        for some in np.array_split(sources, len(sources) // 128 + 1):
            walks, rows = self.walks(some), np.arange(len(some))
            channels = [walks[1].T + 1e-9 * self.degree, walks[2].T, walks[5].T, *(w.T for w in walks[8:])]
            channels += [x[k][some] @ x[k].T for x in self.contents[1:] for k in (0, 2)]
            channels.append(self.vectors[some] * self.values @ self.vectors.T * np.sqrt(self.degree + 1))
            banned = (self.A[some].toarray() > 0) | barred
            banned[rows, some] = True
            chosen = np.zeros_like(banned)
            for scores in channels:
                best = np.argpartition(-np.where(banned, -9, scores), PER_CHANNEL, 1)[:, :PER_CHANNEL]
                chosen[rows[:, None], best] = True
            column, v = np.nonzero(chosen & ~banned)
            pairs.append(np.c_[some[column], v])
            blocks.append(self.describe(some[column], v, walks, column))
        return np.concatenate(pairs), np.concatenate(blocks)


def rounds(links, timed, ranking, rng):
    """Yields (visible, hidden) links: the latest ones are hidden in turn where links have times, else random folds."""
    order = rng.permutation(len(links))
    for k in range(4 if ranking else 8):
        if timed:
            cut, end = (int(len(links) * (share - 0.08 * k)) for share in (0.92, 1))
            yield links[:cut], links[cut:end]
        else:
            fold = order[k :: 10 if ranking else 8]
            yield np.delete(links, fold, 0), links[np.sort(fold)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["score", "suggest"])
    parser.add_argument("files", nargs="+")
    for name in ("--nodes", "--for-file", "--out"):
        parser.add_argument(name)
    parser.add_argument("--top", type=int, default=10)
    parser.add_argument("--bipartite", action="store_true")
    args = parser.parse_args()
    rng, table, ranking = np.random.default_rng(0), pd.read_csv(args.files[0]), args.command == "suggest"

    names, contents = np.unique(table[["source", "target"]]), []
    if (args.nodes or "").endswith(".gz"):
        words = TfidfTransformer().fit_transform(scipy.io.mmread(args.nodes)).astype(np.float32)
        topics, strengths, _ = randomized_svd(words, 128, random_state=0)
        names, contents = np.arange(words.shape[0]), [normalize((topics * strengths)[:, 1:]), words.toarray()]
    elif args.nodes:
        names = np.union1d(names, pd.read_csv(args.nodes).node)
    n, links, timed = len(names), np.searchsorted(names, table[["source", "target"]]), "time" in table
    barred, known = np.isin(np.arange(n), links[:, 0]) & args.bipartite, adjacency(links, n)

    examples, truths = [], []
    for visible, hidden in rounds(links, timed, ranking, rng):
        evidence = Evidence(visible, n, contents, timed, ranking)
        if ranking:
            sources = np.unique(hidden[:, 0] if args.bipartite else hidden)
            pairs, x = evidence.of_candidates(rng.permutation(sources[evidence.degree[sources] > 0])[:1200], barred)
            y = adjacency(hidden, n)[pairs[:, 0], pairs[:, 1]].A1 > 0
            kept = y | (rng.random(len(y)) < 0.3)
            x, y = x[kept], y[kept]
        else:
            true = rng.permuted(rng.permutation(hidden)[:3000], axis=1)
            false = rng.integers(0, n, (3 * len(true), 2))
            false = false[(false[:, 0] != false[:, 1]) & (known[false[:, 0], false[:, 1]].A1 == 0)]
            x, y = evidence.of_pairs(np.r_[true, false]), np.arange(len(true) + len(false)) < len(true)
        examples.append(x)
        truths.append(y)
    model = HistGradientBoostingClassifier(
        max_iter=300, learning_rate=0.03, max_leaf_nodes=15, min_samples_leaf=40, l2_regularization=1,
        max_features=0.4, early_stopping=False, random_state=0).fit(np.concatenate(examples), np.concatenate(truths))

    evidence = Evidence(links, n, contents, timed, ranking)
    if ranking:
        pairs, x = evidence.of_candidates(np.searchsorted(names, pd.read_csv(args.for_file).node), barred)
    else:
        pairs = np.searchsorted(names, pd.read_csv(args.files[1]))
        x = evidence.of_pairs(pairs)
    rows = pd.DataFrame({"source": names[pairs[:, 0]], "target": names[pairs[:, 1]], "score": model.decision_function(x)})
    if ranking:
        rows = rows.sort_values(["source", "score"], ascending=[True, False]).groupby("source").head(args.top)
        rows = rows.assign(confidence=expit(rows.pop("score")))
    rows.to_csv(args.out, index=False)


if __name__ == "__main__":
    main()
