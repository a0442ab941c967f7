"""Reads the arguments and runs a command. Each command imports what it needs, and no more."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from wartable.core.errors import BadInput

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if not arguments:
            from wartable.cli.windows import home

            return home()
        from wartable.cli.arguments import parse

        given = parse(arguments)
        module, function = given.run
        code: int = getattr(import_module(f"wartable.cli.{module}"), function)(given)
        sys.stdout.flush()
        return code
    except BadInput as error:
        print(f"wartable: {error}", file=sys.stderr)
        return _BAD_INPUT
    except BrokenPipeError:  # As after `| head`. Python would complain again as it flushed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    except OSError as error:
        if error.filename is None:
            raise
        print(f"wartable: {error.filename}: {error.strerror}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        print("wartable: interrupted", file=sys.stderr)
        return _INTERRUPTED
