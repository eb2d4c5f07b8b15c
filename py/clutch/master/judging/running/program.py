"""The player's Python as a program: compiling it, running one game, and saying where it failed."""

import ast
import inspect
import io
import math
import random
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Any

from clutch.errors import InputError
from clutch.letters import Word
from clutch.master.judging.limits import LONGEST_CAUSE, MOST_PRINTED
from clutch.master.judging.records import FaultyLineError, Mishap
from clutch.master.judging.running import python_2, referee
from clutch.master.judging.running.entry import entry_in, parameters, without_examples
from clutch.master.judging.running.referee import Guess, ProgramRun, Stopped
from clutch.master.judging.running.surroundings import usual_names
from clutch.master.judging.source import checked_source

_FILE = "<solution>"
_MODULE = "solution"
_NO_BODY = "expected an indented block after function definition on line "
_SUPPLIED_BY_LEETCODE = ("SortedList", "SortedSet", "SortedDict", "sortedcontainers", "numpy", "np")
_BYTES_TO_REPORT_WITH = 1 << 18
"""Set aside, since runaway memory leaves none."""


class _Master:
    """As LeetCode's, it has nothing to look at but `guess`."""

    __slots__ = ("guess",)

    def __init__(self, guess: Guess) -> None:
        self.guess = guess


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        if (room := MOST_PRINTED + 1 - self.tell()) > 0:
            super().write(text[:room])
        return len(text)


class PythonProgram:
    def __init__(self, text: str) -> None:
        """Runs none of the code."""
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = without_examples(ast.parse(checked_source(text), _FILE))
                self._code = compile(tree, _FILE, "exec", dont_inherit=True, optimize=0)
        except SyntaxError as error:
            raise _unreadable(error).as_error() from error
        except (RecursionError, MemoryError) as error:
            raise InputError("The code is nested too deeply for Python to read.") from error
        except InputError:
            raise
        except ValueError as error:
            raise InputError("That is not Python: it holds characters that are not text.") from error
        self._entry, self._names = entry_in(tree), usual_names() | {"Master": _Master}
        self._may_be_python_2 = python_2.may_be_python_2(tree)
        self._kept_iterator = python_2.kept_iterator(tree) if self._may_be_python_2 else None
        self._seconds = self._deadline = math.inf

    def check_the_time(self, _signal: int, frame: FrameType | None) -> None:
        """The handler of a signal that the host raises several times a second. It stops only their code."""
        if time.monotonic() > self._deadline and any(
            each.f_code.co_filename == _FILE for each, _ in walk_stack(frame)
        ):
            raise Stopped(referee.out_of_time(self._seconds))

    def run(self, words: Sequence[Word], guess: Guess, seed: int, seconds: float) -> ProgramRun:
        random.seed(seed)
        unused, printed, mishap, hit_a_limit = random.getstate(), _Printed(), None, False
        streams, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, printed
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        reserve, function = bytes(_BYTES_TO_REPORT_WITH), None
        try:
            function = self._fresh()
            function(list(words), _Master(guess))
        except BaseException as error:
            del reserve
            hit_a_limit = isinstance(error, MemoryError) or time.monotonic() > self._deadline
            mishap = self._mishap(error, has_begun=function is not None)
        finally:
            # This frees at once what the code has kept.
            vars(sys.modules.pop(_MODULE, ModuleType(_MODULE))).clear()
            self._deadline = math.inf
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(depth)
        output = "" if printed.closed else referee.cut_short(printed.getvalue())
        return ProgramRun(mishap, output, drew_random=random.getstate() != unused, hit_a_limit=hit_a_limit)

    def check_a_loss(self, plays_better: Callable[[], bool]) -> None:
        if not (kept := self._kept_iterator):
            return
        names, self._names = self._names, self._names | python_2.WITH_LISTS
        try:
            if plays_better():
                raise Mishap(python_2.taken_for_a_list(kept.id), kept.lineno).as_error()
        finally:
            self._names = names

    def _fresh(self) -> Callable[[list[Word], _Master], object]:
        """Runs the code from the top, so that one game leaves nothing to the next."""
        # Dataclasses look up their module.
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        vars(module).update(self._names, stdin=sys.stdin, stdout=sys.stdout, stderr=sys.stderr)
        exec(self._code, vars(module))
        owner, function = self._entry
        found: Any = getattr(getattr(module, owner.name)() if owner else module, function.name)
        if not owner and parameters(function)[:1] == ["self"]:
            # These are methods, pasted without the line of their class.
            methods = {name: each for name, each in vars(module).items() if inspect.isfunction(each)}
            found = partial(found, type("Solution", (), methods)())
        try:
            inspect.signature(found).bind("words", "master")
        except TypeError:
            usual = "self, words, master" if owner else "words, master"
            raise InputError(f"{function.name} has to take ({usual}), as on LeetCode.") from None
        return found  # type: ignore[no-any-return]

    def _mishap(self, error: BaseException, *, has_begun: bool) -> Mishap:
        """Refuses the code instead, when the error does not come of how it plays."""
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == _FILE]
        line, cause = lines[-1] if lines else self._entry.function.lineno, _cause(error)[:LONGEST_CAUSE]
        if refusal := python_2.python_2_cause(error, may_be=self._may_be_python_2) or _lack(error):
            raise Mishap(refusal, line).as_error()
        if has_begun:
            return Mishap(cause, line)
        if not lines:
            raise Mishap(cause, line).as_error()
        raise FaultyLineError(referee.before_any_game(Mishap(cause, lines[0])), lines[0])


def _unreadable(error: SyntaxError) -> Mishap:
    if error.msg.startswith(_NO_BODY):
        line = int(error.msg.removeprefix(_NO_BODY))
        return Mishap("This function has no body yet. Write it under that line, indented.", line)
    cause = python_2.python_2_cause(error, may_be=False) or f"{type(error).__name__}: {error.msg}"
    return Mishap(cause, error.lineno)


def _lack(error: BaseException) -> str | None:
    """What this Python does not have, and the one that the code was written for may have had."""
    if isinstance(error, ModuleNotFoundError):
        return f"There is no module {error.name} here, so the code cannot be run."
    if isinstance(error, NameError) and error.name in _SUPPLIED_BY_LEETCODE:
        return f"{error.name} is not here without an import, so the code cannot be run."
    if (
        isinstance(error, ImportError)
        or (isinstance(error, AttributeError) and isinstance(error.obj, ModuleType))
        or (type(error) is TypeError and str(error).startswith("Population must be a sequence"))
    ):
        return f"Python {sys.version_info.major}.{sys.version_info.minor} cannot run this. {_cause(error)}"
    return None


def _cause(error: BaseException) -> str:
    if isinstance(error, Stopped | InputError):
        return str(error)
    if isinstance(error, MemoryError):
        return referee.OUT_OF_MEMORY
    if isinstance(error, SystemExit):
        return referee.CALLED_EXIT
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ")
    except Exception:  # The player's own class of error may fail to describe itself.
        return type(error).__name__
