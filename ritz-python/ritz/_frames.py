"""Writes a DataFrame in the form that the JVM's `FrameTable` describes and reads."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import numpy.typing as npt
import pandas as pd

from ._errors import BadInputError
from ._ids import name_of, type_of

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
        _write_texts([name for name, _ in columns], out)
        for at, (name, column) in enumerate(columns):
            places, names, types[name] = _factorize(column)
            # An empty cell has the place -1.
            codes[:, at] = places + 1
            _write_texts(["", *names], out)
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


def _factorize(column: Any) -> tuple[npt.NDArray[np.intp], Sequence[str], str]:
    """Each cell's place among the distinct ones, their names, and their type."""
    try:
        places, distinct = column.factorize()
    except (TypeError, NotImplementedError):
        # Lists cannot be hashed. As ids they are the members of a group.
        places, distinct = pd.Index([name_of(cell) for cell in column], dtype=object).factorize()
        members = [one for one in pd.Series(column).explode().dropna() if isinstance(one, Hashable)]
        return places, list(distinct), type_of(pd.Index(members, dtype=object, tupleize_cols=False).unique())
    return places, _names(distinct), type_of(distinct)


def _names(distinct: "pd.Index[Any]") -> Sequence[str]:
    if distinct.dtype.kind in "iu":
        return list(map(str, distinct.tolist()))
    if isinstance(distinct, pd.DatetimeIndex) and distinct.tz is None and (distinct == distinct.floor("s")).all():
        return list(distinct.to_numpy().astype("datetime64[s]").astype(str).tolist())
    # A float of 32 bits has its short spelling only as NumPy's own.
    return list(map(name_of, distinct.to_numpy() if distinct.dtype == np.float32 else distinct.tolist()))


def _write_texts(texts: Sequence[str], out: BinaryIO) -> None:
    encoded = [text.encode() for text in texts]
    out.write(np.array([len(encoded), *map(len, encoded)], dtype=_NUMBER).tobytes())
    out.write(b"".join(encoded))
