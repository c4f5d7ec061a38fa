"""`ritz serve`, in a JVM of its own, while Python goes on."""

import re
import sys
import threading
from concurrent.futures import Future
from typing import Any, Self

from ._call import Call
from ._commands import Model, Source, bytes_of
from ._errors import BadInputError
from ._worker import Worker


class Server:
    """A page and an HTTP API. It runs until it is closed or Python ends."""

    __module__ = "ritz"

    def __init__(self, url: str, worker: Worker, thread: threading.Thread) -> None:
        self.url = url
        self._worker = worker
        self._thread = thread

    def wait(self) -> None:
        """Blocks until the server is closed, or until Ctrl-C."""
        self._thread.join()

    def close(self) -> None:
        self._worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<ritz.Server at {self.url}>"


class _Serving(Call):
    def __init__(self) -> None:
        super().__init__("serve", Worker())
        self.url: Future[str] = Future()

    def hear(self, line: str) -> None:
        if self.url.done():
            print(line, file=sys.stderr)
        elif address := re.search(r" at (http://\S+)", line):
            self.url.set_result(address[1].rstrip(".;,"))
        else:
            super().hear(line)

    def serve(self, parameters: list[Any], options: dict[str, Any]) -> None:
        try:
            self.run(parameters, options)
        except Exception as error:
            if not self.url.done():
                self.url.set_exception(error)


def serve(*source: Source, **options: Any) -> Server:
    """Starts a server for a model, and returns once it answers. Other users of this machine can reach its port."""
    if options.get("live") and any(isinstance(one, Model) for one in source):
        raise BadInputError("A live server keeps its changes beside the model's file; save the model, and serve that.")
    call = _Serving()
    try:
        parameters = list(source)
        if source and isinstance(source[0], Model):
            parameters[0] = call.new_path(".ritz")
            parameters[0].write_bytes(bytes_of(source[0]))
        thread = threading.Thread(target=call.serve, args=(parameters, options), name="ritz serve", daemon=True)
        thread.start()
        return Server(call.url.result(), call.worker, thread)
    except BaseException:
        call.worker.close()
        raise
