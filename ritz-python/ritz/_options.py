"""A command's options as keywords. The JVM says which there are, so a new option needs no line here."""

import difflib
import re
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ._errors import BadInputError
from ._worker import Worker

_SHORTENED = {"source": "source_column", "target": "target_column", "models": "model", "for_": "for"}
_SHOWN = {"source_column": "source", "target_column": "target", "for": "for_"}

# Flags that undo each other, other than by "no".
_OPPOSITES = {"directed": "undirected", "undirected": "directed"}

# An option in a sentence, unless it is in quotes as a user's own text is.
_MENTION = re.compile(r"(?<![\w'\"/-])--([a-z][a-z-]*[a-z])")
_TO_PASTE = re.compile(r"`(--[^`]*)`")
_PASTED = re.compile(r"""--([a-z-]+)(?: ('[^']*'|"[^"]*"|(?!--)\S+))?""")


@dataclass(frozen=True)
class Argument:
    """An option or a parameter, as `WorkerParser.Argument` describes it."""

    names: list[str]
    label: str
    words: int
    repeats: bool
    negatable: bool
    file: bool
    description: str

    @property
    def keyword(self) -> str:
        return _keyword(self.names[0]) if self.names else self.label.lower()


class Signature:
    """The parameters and options of one command."""

    def __init__(self, command: str, arguments: Iterable[Argument]) -> None:
        self.command = command
        self._arguments = list(arguments)
        self.parameters = [argument for argument in self._arguments if not argument.names]
        self._options = {_keyword(name): argument for argument in self._arguments for name in argument.names}

    def resolve(self, keywords: Mapping[str, Any]) -> dict[str, Any]:
        """The keywords that have a value, by the first names of their options. False becomes the opposite flag."""
        resolved = {}
        for given, value in keywords.items():
            keyword = _SHORTENED.get(given, given)
            if keyword not in self._options and (opposite := self._opposite(keyword)):
                keyword, value = opposite, None if value is None else not _truth(given, value)
            if keyword not in self._options:
                near = difflib.get_close_matches(given, [_SHOWN.get(name, name) for name in self._options], 2)
                hint = f"did you mean {' or '.join(near)}?" if near else f'see ritz.help("{self.command}").'
                raise BadInputError(f"{self.command} has no option '{given}'; {hint}")
            if value is None:
                continue
            option = self._options[keyword]
            keyword = option.keyword
            if option.words == 0:
                value = _truth(given, value)
                if not value and (opposite := self._opposite(keyword)):
                    keyword, value = opposite, True
            if keyword in resolved:
                raise BadInputError(f"{given} repeats another option; give one of them.")
            resolved[keyword] = value
        return resolved

    def __getitem__(self, keyword: str) -> Argument:
        return self._options[keyword]

    def _opposite(self, keyword: str) -> str | None:
        opposite = _OPPOSITES.get(keyword) or (keyword[3:] if keyword.startswith("no_") else f"no_{keyword}")
        return opposite if opposite in self._options and self._options[opposite].words == 0 else None

    def respell(self, sentence: str) -> str:
        """Ritz's sentence, with its options as Python writes them."""
        if "--" not in sentence:
            return sentence
        sentence = re.sub(r"(?:ritz )?(\w+) --help", r'ritz.help("\1")', sentence)
        sentence = re.sub(r"(?<=option )'(--[a-z-]+)'", r"\1", sentence)
        sentence = _TO_PASTE.sub(
            lambda pasted: "`" + ", ".join(self._call(*option) for option in _PASTED.findall(pasted[1])) + "`", sentence
        )
        sentence = re.sub(_MENTION.pattern + r" ([a-z]+)\b", self._choice, sentence)
        return _MENTION.sub(lambda option: self._call(option[1]), sentence)

    def _choice(self, mention: re.Match[str]) -> str:
        option = self._options.get(_keyword(mention[1]))
        chosen = option is not None and option.words > 0 and mention[2] in (*option.label.split("|"), "none")
        return self._call(mention[1], mention[2]) if chosen else mention[0]

    def _call(self, name: str, value: str = "") -> str:
        keyword = _keyword(name)
        if value:
            bare = value[1:-1] if value[0] in "'\"" else value
            return f"{_SHOWN.get(keyword, keyword)}=" + (bare if re.fullmatch(r"0|-?[1-9]\d*|-?\d+\.\d+", bare) else f'"{bare}"')
        if keyword.startswith("no_"):
            return f"{keyword[3:]}=False"
        return f"{keyword}=True" if keyword in self._options and self[keyword].words == 0 else _SHOWN.get(keyword, keyword)

    def help(self) -> str:
        lines = [f"ritz.{self.command}({', '.join(parameter.keyword for parameter in self.parameters)}, **options)", ""]
        for argument in self._arguments:
            name = self._call(argument.keyword) if argument.names else argument.keyword
            shown = f"{name}={argument.label}" if argument.names and argument.words else name
            lines.append(
                textwrap.fill(
                    self.respell(argument.description), 110, initial_indent=f"  {shown:30} ", subsequent_indent=" " * 33
                )
            )
        return "\n".join(lines)


def _keyword(name: str) -> str:
    return name.lstrip("-").replace("-", "_")


def _truth(keyword: str, value: Any) -> bool:
    if value not in (True, False):
        raise BadInputError(f"{keyword} is True or False, not {value!r}.")
    return bool(value)


_signatures: dict[str, Signature] = {}


def signature(command: str, worker: Worker) -> Signature:
    if command not in _signatures:
        described = worker.ask("DESCRIBE", command=command)
        if described["exit"] != 0:
            raise BadInputError(f"Ritz has no command '{command}'.")
        _signatures[command] = Signature(command, (Argument(**argument) for argument in described["arguments"]))
    return _signatures[command]
