"""Ritz knows a node by a name, which is text. This turns ids into names, and names back into ids of their type."""

import ast
import contextlib
import datetime
import decimal
import json
import math
import numbers
import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

TEXT = "str"

# Numbers, tuples and text, in any mixture.
_LITERAL = "literal"

# The JVM refuses to take such a column for an end.
_UNFIT = "unfit"

_PARSERS: dict[str, Callable[[str], object]] = {
    _LITERAL: ast.literal_eval,
    "uuid": uuid.UUID,
    "decimal": decimal.Decimal,
    "date": datetime.date.fromisoformat,
    "timestamp": pd.Timestamp,
    "bool": lambda name: name == "true",
}


def name_of(value: object) -> str:
    """The text of an id or of any other cell, as Ritz reads it from a typed file."""
    match value:
        case str():
            return str.__str__(value)
        case bool() | np.bool_():
            return "true" if value else "false"
        case int() | np.integer():
            return str(int(value))
        case float() | np.floating():
            # pandas makes floats of whole numbers once a cell is empty.
            if float(value).is_integer():
                return str(int(value))
            return "" if math.isnan(value) else np.format_float_positional(value)
        case _ if value is None or value is pd.NA or value is pd.NaT:
            return ""
        case datetime.date():
            return value.isoformat()
        case np.datetime64():
            return name_of(pd.Timestamp(value))
        case tuple():
            return repr(_plain(value))
        case list() | set() | frozenset() | np.ndarray():
            items = [name_of(item) for item in value]
            return json.dumps(sorted(items) if isinstance(value, set | frozenset) else items, ensure_ascii=False)
        case _ if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
            return name_of(value.item())
        case _:
            return str(value)


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return value.item() if isinstance(value, np.generic) else value


def type_of(distinct: "pd.Index[Any]") -> str:
    """A word for the type of some ids, by which `ids_of` gives them back."""
    if isinstance(distinct.dtype, pd.CategoricalDtype):
        return type_of(distinct.dtype.categories)
    if distinct.dtype.kind in "iuf":
        return np.dtype(getattr(distinct.dtype, "numpy_dtype", distinct.dtype)).name  # type: ignore[arg-type]
    if distinct.dtype.kind == "M":
        return "timestamp"
    if distinct.empty or pd.api.types.is_string_dtype(distinct):
        return TEXT
    kinds = {_kind(value) for value in distinct}
    kind = kinds.pop() if len(kinds) == 1 else _LITERAL
    if kind == "int64":
        return kind
    return kind if all(_parse(name_of(value), kind) == value for value in distinct) else _UNFIT


def _kind(value: object) -> str:
    match value:
        case bool() | np.bool_():
            return "bool"
        case numbers.Integral():
            return "int64"
        case float():
            return "float64"
        case uuid.UUID():
            return "uuid"
        case decimal.Decimal():
            return "decimal"
        case datetime.datetime():
            return "timestamp"
        case datetime.date():
            return "date"
        case _:
            return _LITERAL


def _parse(name: str, kind: str) -> object:
    """A name that no id of the type has, as one that was added later may be, stays text."""
    parse = _PARSERS.get(kind) or (float if kind.startswith("float") else int if "int" in kind else str)
    with contextlib.suppress(ValueError, SyntaxError, ArithmeticError, TypeError, MemoryError, RecursionError):
        value = parse(name)
        if name_of(value) == name and not isinstance(value, list | set | dict):
            return value
    return name


def ids_of(names: Sequence[str], kinds: Iterable[str]) -> Any:
    """A column of ids, from their names and the type of each."""
    typed = list(zip(names, kinds, strict=False))
    parsed = {key: _parse(*key) for key in set(typed)}
    ids = [parsed[key] for key in typed]
    present = {kind for _, kind in parsed}
    if len(present) == 1 and is_number(kind := present.pop()) and not any(isinstance(one, str) for one in parsed.values()):
        with contextlib.suppress(OverflowError):
            return np.array(ids, dtype=kind)
    return ids


def is_number(kind: str) -> bool:
    return kind.startswith(("int", "uint", "float"))


@dataclass(frozen=True)
class IdTypes:
    """The types of a graph's sources and of its targets."""

    source: str = TEXT
    target: str = TEXT

    @staticmethod
    def of(reported: dict[str, Any] | None) -> "IdTypes":
        if reported is None:
            return IdTypes()
        source, target = reported["source"], reported["target"]
        if reported["twoSided"] or source == target:
            return IdTypes(source, target)
        # With one side, a node of either column may come back in the other.
        both = np.result_type(source, target).name if is_number(source) and is_number(target) else _LITERAL
        return IdTypes(both, both)

    def on(self, side: str) -> str:
        return self.target if side == "target" else self.source
