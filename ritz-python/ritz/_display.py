"""Notes and a progress bar on stderr, which a notebook shows under the cell."""

import sys

_BAR = 24
_NOTES_REMEMBERED = 100


class Display:
    """What one call shows. `told` has the notes that its model has shown lately, which a loop should not repeat."""

    def __init__(self, told: dict[str, None]) -> None:
        self._told = told
        self._drawn = 0

    def note(self, sentence: str) -> None:
        if sentence not in self._told:
            if len(self._told) >= _NOTES_REMEMBERED:
                self._told.clear()
            self._told[sentence] = None
            self.clear()
            # A name in a note must not drive the terminal.
            print("".join(char if char.isprintable() else ascii(char)[1:-1] for char in sentence), file=sys.stderr, flush=True)

    def progress(self, title: str, done: int, steps: int) -> None:
        if "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty()):
            share = min(done / steps, 1)
            line = f"{title} [{'=' * round(_BAR * share):{_BAR}}] {share:.0%}" if steps > 0 else f"{title}: {done:,}"
            print("\r" + line.ljust(self._drawn), end="", file=sys.stderr, flush=True)
            self._drawn = len(line)

    def clear(self) -> None:
        if self._drawn:
            print("\r" + " " * self._drawn + "\r", end="", file=sys.stderr, flush=True)
            self._drawn = 0
