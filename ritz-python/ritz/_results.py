"""The rows of a command as a DataFrame, and an explanation."""

import html
import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ._call import Call
from ._ids import TEXT, IdTypes, ids_of, is_number
from ._worker import Event


def frame(call: Call, last: Event) -> pd.DataFrame:
    names = last.get("columns", [])
    cells = dict(zip(names, zip(*call.rows, strict=True) if call.rows else [()] * len(names), strict=True))
    ids = IdTypes.of(last.get("ids"))
    if call.signature.command == "similar":
        own = ids.on(str(call.options.get("side", "source")).lower())
        ids = IdTypes(own, own)
    columns = {name: _column(name, kind, cells, ids) for name, kind in zip(names, last.get("types", []), strict=True)}
    result = pd.DataFrame(columns, copy=False)
    result.attrs["notes"] = call.notes
    return result


def _column(name: str, kind: str, cells: dict[str, Sequence[Any]], ids: IdTypes) -> Any:
    own = cells[name]
    if name in ("source", "target", "node") and ids != IdTypes():
        sides = cells.get("role", cells.get("side")) if name == "node" else None
        if own:
            return ids_of(own, map(ids.on, sides) if sides else itertools.repeat(ids.on(name)))
        return pd.Series(dtype=ids.on(name) if is_number(ids.on(name)) or ids.on(name) == TEXT else object)
    match kind:
        case "REAL":
            return np.array(own, dtype=float)
        case "INTEGER":
            return pd.array(own, dtype="Int64") if None in own else np.array(own, dtype=np.int64)
        case "BOOLEAN":
            return pd.array(own, dtype="boolean") if None in own else np.array(own, dtype=bool)
        case _:
            return list(own) or pd.Series(dtype=str)


class Explanation:
    """Why a pair has its confidence. It prints as text, and a notebook draws it."""

    __module__ = "ritz"

    def __init__(self, facts: pd.DataFrame, details: dict[str, Any], lines: Sequence[str], page: str) -> None:
        self.frame = facts
        """One fact a row, with the command line's columns."""
        self.details = details
        """All of it, as the command line's JSON has it."""
        self.confidence = float(details["confidence"])
        self.html = page
        """A page that works offline."""
        self._lines = lines

    def __repr__(self) -> str:
        return "\n".join(self._lines)

    def _repr_html_(self) -> str:
        # The sandbox keeps the page's script away from the notebook.
        return (
            '<iframe sandbox="allow-scripts" title="Explanation" style="width: 100%; height: 760px; border: 0"'
            f' srcdoc="{html.escape(self.html)}"></iframe>'
        )
