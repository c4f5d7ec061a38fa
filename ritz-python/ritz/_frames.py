"""Writes a DataFrame in the form that the JVM's `FrameTable` describes and reads."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from ._errors import BadInputError
from ._ids import TEXT, name_of, type_of

_MAGIC = b"RITZ-FRAME 1\n"
_NUMBER = ">i4"


def write(frame: pd.DataFrame, file: Path, *, matrix: bool = False) -> dict[str, str]:
    """Returns the type of each column's values, by the column's name."""
    columns = [*_index_of(frame, matrix), *((name_of(name), column) for name, column in frame.items())]
    if not columns:
        raise BadInputError("The frame has no columns.")
    codes = np.empty((len(frame), len(columns)), dtype=_NUMBER)
    types: dict[str, str] = {}
    with file.open("wb") as out:
        out.write(_MAGIC + len(frame).to_bytes(4, "big"))
        out.write(_texts([name for name, _ in columns]))
        for at, (name, column) in enumerate(columns):
            codes[:, at], distinct, types[name] = _factorize(column)
            out.write(distinct)
        codes.tofile(out)
    return types


def _index_of(frame: pd.DataFrame, matrix: bool) -> "list[tuple[str, pd.Index[Any]]]":
    """The levels that are more than row numbers, unless a column repeats them."""
    levels = [frame.index.get_level_values(level) for level in range(frame.index.nlevels)]
    return [
        (name_of(level.name), level)
        for level in levels
        if matrix or (level.dtype.kind not in "iu" and len(frame) > 0 if level.name is None else level.name not in frame.columns)
    ]


def _factorize(column: Any) -> tuple[npt.NDArray[np.intp], bytes, str]:
    """Each cell's place among the distinct ones, their list, and their type."""
    if isinstance(column.dtype, pd.StringDtype) and column.dtype.storage == "python":
        # pandas would first make a copy in which it marks the empty cells.
        places, texts = pd.factorize(np.asarray(column.array))
        return places, b"T" + _texts(texts.tolist()), TEXT
    try:
        places, distinct = column.factorize()
    except (TypeError, NotImplementedError):
        # Lists cannot be hashed. As ids they are the members of a group.
        places, distinct = pd.Index([name_of(cell) for cell in column], dtype=object).factorize()
        members = [one for one in pd.Series(column).explode().dropna() if isinstance(one, Hashable)]
        return places, _cells(distinct), type_of(pd.Index(members, dtype=object, tupleize_cols=False).unique())
    return places, _cells(distinct), type_of(distinct)


def _cells(distinct: Any) -> bytes:
    count = len(distinct).to_bytes(4, "big")
    if distinct.dtype == np.float64:
        return b"R" + count + np.asarray(distinct, ">f8").tobytes()
    if isinstance(distinct, pd.DatetimeIndex) and distinct.tz is None and (distinct == distinct.floor("s")).all():
        return b"S" + count + np.asarray(distinct, "datetime64[s]").astype(">i8").tobytes()
    # A float of 32 bits has its short spelling only as NumPy's own.
    values = distinct.to_numpy() if distinct.dtype == np.float32 else distinct.tolist()
    return b"T" + _texts(list(map(str if distinct.dtype.kind in "iu" else name_of, values)))


def _texts(texts: Sequence[str]) -> bytes:
    joined = "".join(texts)
    lengths = map(len, texts) if joined.isascii() else map(len, map(str.encode, texts))
    return len(texts).to_bytes(4, "big") + np.fromiter(lengths, _NUMBER, len(texts)).tobytes() + joined.encode()
