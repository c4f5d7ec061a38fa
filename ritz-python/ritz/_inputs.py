"""Puts Python's graphs, tables and matrices into files that the JVM reads."""

import importlib
import json
import numbers
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from . import _frames
from ._errors import BadInputError
from ._ids import name_of, type_of

NewPath = Callable[[str], Path]

# Stands for the ends of an input that has no columns.
_ANY_COLUMN = "*"

# As for a file's header: the numbers between an edge_index's ids are nodes, unless the ids are far too sparse for that.
_NODES_PER_LINK = 100


@dataclass
class Input:
    """A file, with what its Python object knew of itself."""

    file: Path
    ids: dict[str, str] = field(default_factory=dict)
    implied: dict[str, object] = field(default_factory=dict)


def graph(value: Any, options: Mapping[str, object], new_path: NewPath) -> Input:
    if _is_networkx(value):
        return _networkx(value, new_path)
    if _is_sparse(value):
        return _sparse(value, options, new_path)
    frame = _table(value, None if not options.get("triples") else "type")
    written = _write(frame, new_path, matrix=bool(options.get("matrix")))
    if options.get("matrix"):
        written.ids = {_ANY_COLUMN: type_of(frame.index.unique())}
    elif _is_array(value) and np.shape(value)[0] == 2 and not frame.empty:
        last = frame.max() if options.get("bipartite") else pd.Series(frame.max().max(), index=["source"])
        if frame.min().min() >= 0 and last.max() < _NODES_PER_LINK * len(frame):
            written.implied = _numbered_nodes(*(int(end) + 1 for end in last))
    return written


def table(value: Any, label: str, options: Mapping[str, object], new_path: NewPath) -> Input:
    """Links, pairs, a list of nodes, a node table or a matrix, by the `label` of the argument that takes it."""
    if label in ("nodes", "target_nodes", "constraint_matrix", "matrix"):
        if _is_sparse(value):
            file = new_path(".mtx")
            importlib.import_module("scipy.io").mmwrite(file, value)
            return Input(file)
        if _is_array(value) and np.ndim(value) == 2:
            file = new_path(".npy")
            np.save(file, _as_numpy(value))
            return Input(file)
    if _is_networkx(value):
        return _networkx(value, new_path)
    if _is_one_row(value, label):
        if label not in ("links", "pairs"):
            raise BadInputError(f"{label}={value!r} may be one link or several nodes; give a list of links, or a list of nodes.")
        value = [value.to_dict() if isinstance(value, pd.Series) else value]
    elif isinstance(value, pd.Series) and not isinstance(value.index, pd.MultiIndex):
        value = value.reset_index(drop=True).to_frame(value.name if isinstance(value.name, str) else "node")
    elif label in ("among", "drop_nodes") and isinstance(value, list | tuple | set):
        value = pd.DataFrame({"node": pd.Series(list(value), dtype=object)})
    frame = _table(value, None if label == "links" and not options.get("triples") else "type")
    if label == "for_file" and not isinstance(value, pd.DataFrame) and len(frame.columns) == 2:
        frame.columns = pd.Index(["node", "type"])
    return _write(frame, new_path)


def _is_one_row(value: object, label: str) -> bool:
    if isinstance(value, tuple):
        flat = len(value) in (2, 3) and not any(isinstance(cell, tuple | list | Mapping) for cell in value)
        return flat and label in ("links", "pairs", "remove", "exclude")
    if isinstance(value, Mapping):
        return label in ("links", "pairs") and all(pd.api.types.is_scalar(cell) for cell in value.values())
    return label in ("links", "pairs") and isinstance(value, pd.Series) and not isinstance(value.index, pd.MultiIndex)


def _write(frame: pd.DataFrame, new_path: NewPath, matrix: bool = False) -> Input:
    file = new_path(".frame")
    return Input(file, _frames.write(frame, file, matrix=matrix))


def _table(value: Any, middle: str | None) -> pd.DataFrame:
    """A row of three is a link and its weight, unless its `middle` is known or its last is no number."""
    if isinstance(value, pd.DataFrame):
        return value
    if isinstance(value, pd.Series):
        return value.to_frame(value.name if value.name is not None else "weight")
    if hasattr(value, "to_pandas"):
        return _table(value.to_pandas(), middle)
    if _is_array(value):
        return _array_table(_as_numpy(value))
    if isinstance(value, Mapping):
        raise BadInputError("A dict may hold columns or neighbours; make a DataFrame or a NetworkX graph of it.")
    if not isinstance(value, Iterable) or isinstance(value, bytes) or hasattr(value, "read"):
        raise BadInputError(f"Ritz reads a path, a DataFrame, a list, an array or a graph, not {type(value).__name__}.")
    rows = list(value)
    if rows and all(isinstance(row, Mapping) for row in rows):
        return pd.DataFrame(rows, dtype=object)
    if rows and not any(isinstance(row, tuple | list) for row in rows):
        return pd.DataFrame({"node": pd.Series(rows, dtype=object)})
    widths = {len(row) if isinstance(row, tuple | list) else 1 for row in rows}
    if widths <= {2}:
        columns = ["source", "target"]
    elif widths == {3} and middle is None and all(isinstance(row[2], numbers.Real) for row in rows):
        columns = ["source", "target", "weight"]
    elif widths == {3} and not any(isinstance(row[2], Mapping) for row in rows):
        columns = ["source", "type", "target"]
    else:
        raise BadInputError("Rows in a list have two or three cells each; give others as dicts or as a DataFrame.")
    return pd.DataFrame(rows, columns=columns, dtype=object)


def _array_table(array: Any) -> pd.DataFrame:
    if array.ndim == 1:
        return pd.DataFrame(array if array.dtype.names else {"node": array})
    if array.shape == (2, 2):
        raise BadInputError("A 2 by 2 array may have a link in each row or in each column; give a list of pairs.")
    if array.ndim == 2 and array.shape[1] == 2:
        return pd.DataFrame(array, columns=["source", "target"])
    if array.ndim == 2 and array.shape[0] == 2 and array.dtype.kind in "iu":
        return pd.DataFrame(array.T, columns=["source", "target"])
    raise BadInputError(
        f"An array of links has two columns or, as an edge_index, two rows of integers, and this has the shape {array.shape};"
        " give an adjacency matrix as scipy.sparse.coo_array(matrix), and a table as a DataFrame."
    )


def _networkx(value: Any, new_path: NewPath) -> Input:
    def cells(attributes: Mapping[object, object]) -> dict[str, str]:
        plain = {key: cell for key, cell in attributes.items() if not isinstance(cell, list | tuple | set | dict | np.ndarray)}
        return {name_of(key): name_of(cell) for key, cell in plain.items()}

    names = {node: name_of(node) for node in value}
    document = {
        "ritz_named_by_ids": True,
        "directed": value.is_directed(),
        "nodes": [{**cells(attributes), "id": names[node]} for node, attributes in value.nodes(data=True)],
        "links": [{**cells(attributes), "source": names[a], "target": names[b]} for a, b, attributes in value.edges(data=True)],
    }
    file = new_path(".json")
    file.write_text(json.dumps(document), encoding="ascii")
    return Input(file, {_ANY_COLUMN: type_of(pd.Index(list(names), dtype=object, tupleize_cols=False))})


def _sparse(value: Any, options: Mapping[str, object], new_path: NewPath) -> Input:
    """As a MatrixMarket file is read, but with nodes from 0."""
    if value.ndim != 2:
        raise BadInputError(f"An adjacency matrix has two dimensions, not {value.ndim}.")
    matrix = value.tocsr(copy=True)
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    entries = matrix.tocoo()
    frame = pd.DataFrame({"source": entries.row.astype(np.int64), "target": entries.col.astype(np.int64)})
    if (entries.data != 1).any():
        frame["weight"] = entries.data
    rows, columns = matrix.shape
    if rows != columns or options.get("bipartite"):
        implied = {"bipartite": True, **_numbered_nodes(rows, columns)}
    else:
        implied = {"bipartite": False, **_numbered_nodes(rows)}
        if (matrix != matrix.T).nnz:
            implied["directed"] = True
        elif not options.get("directed"):
            frame = frame[frame["source"] <= frame["target"]]
    written = _write(frame, new_path)
    written.implied = implied
    return written


def _numbered_nodes(*counts: int) -> dict[str, object]:
    return {option: np.arange(count) for option, count in zip(("nodes", "target_nodes"), counts, strict=False)}


def _is_array(value: object) -> bool:
    return hasattr(value, "__array__") and not isinstance(value, pd.DataFrame | pd.Series) and not hasattr(value, "to_pandas")


def _as_numpy(value: Any) -> Any:
    return np.asarray(value.detach().cpu() if hasattr(value, "detach") else value)


def _is_networkx(value: object) -> bool:
    return "networkx" in sys.modules and isinstance(value, sys.modules["networkx"].Graph)


def _is_sparse(value: object) -> bool:
    return "scipy.sparse" in sys.modules and bool(sys.modules["scipy.sparse"].issparse(value))
