"""The player's code as a program: compiling it, finding its function, and saying where it failed."""

import ast
import re
import sys
import warnings
from collections.abc import Callable
from traceback import walk_tb
from types import ModuleType
from typing import Any, TypeAlias

from clutch.errors import InputError
from clutch.master.judging.records import Mishap
from clutch.master.judging.running.surroundings import usual_names
from clutch.master.judging.source import checked_source

FILE = "<solution>"
_MODULE = "solution"
_NAME = "findsecretword"
_LONGEST_CAUSE = 300
_WITHOUT_A_FUNCTION = (
    "The code needs a class Solution with findSecretWord(self, words, master), "
    "or a function findSecretWord(words, master)."
)

_PYTHON_2 = {
    "xrange": "range",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "has_key": "in",
    "izip": "zip",
    "maxint": "maxsize",
}
"""LeetCode's "Python" is Python 2, and many posted solutions are in it."""
_ONCE_A_LIST = re.compile(r"'(filter|map|zip|dict_\w+)'(?: has no len| object is not subscriptable)")
_PRINT_STATEMENT = "Missing parentheses in call to 'print'"
_NO_BODY = re.compile(r"expected an indented block after function definition on line (\d+)")

Finder: TypeAlias = Callable[[list[str], Any], object]


class Stopped(BaseException):
    """Ends a game from outside, with the reason. Their `except Exception` does not catch it."""


class Program:
    def __init__(self, text: str, given: dict[str, Any]) -> None:
        """Runs none of the code. `given` are names that it has beside the usual ones."""
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(checked_source(text), FILE)
                self._code = compile(tree, FILE, "exec", dont_inherit=True, optimize=0)
        except SyntaxError as error:
            raise InputError(str(_unreadable(error))) from error
        except (RecursionError, MemoryError) as error:
            raise InputError("The code is nested too deeply for Python to read.") from error
        except InputError:
            raise
        except ValueError as error:
            raise InputError("That is not Python: it holds characters that are not text.") from error
        self._class, self._function = _entry_in(tree)
        self._names = usual_names() | given

    def fresh(self) -> Finder:
        """Runs the code from the top, so that one game leaves nothing to the next."""
        # Dataclasses look up their module.
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        vars(module).update(self._names)
        exec(self._code, vars(module))
        owner = getattr(module, self._class)() if self._class else module
        finder: Any = getattr(owner, self._function.name)
        if not self._class and _parameters(self._function)[:1] == ["self"]:
            return lambda words, master: finder(module, words, master)
        return finder  # type: ignore[no-any-return]

    def forget(self) -> None:
        """Frees at once what the code has kept."""
        vars(sys.modules.pop(_MODULE, ModuleType(_MODULE))).clear()

    def mishap(self, error: BaseException) -> Mishap:
        """An error in calling the function at all is put down to its first line."""
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
        return Mishap(_cause(error)[:_LONGEST_CAUSE], lines[-1] if lines else self._function.lineno)


def _entry_in(tree: ast.Module) -> tuple[str | None, ast.FunctionDef]:
    """The last function of LeetCode's name in any spelling, or else the last that takes a Master second."""
    functions = [
        (node.name if isinstance(node, ast.ClassDef) else None, each)
        for node in tree.body
        for each in (node.body if isinstance(node, ast.ClassDef) else [node])
        if isinstance(each, ast.FunctionDef)
    ]
    named = [each for each in functions if each[1].name.replace("_", "").lower() == _NAME]
    in_solution = [each for each in named if each[0] == "Solution"]
    alike = [
        each
        for each in functions
        if [name for name in _parameters(each[1]) if name != "self"][1:] == ["master"]
    ]
    if not (named or alike):
        raise InputError(_WITHOUT_A_FUNCTION)
    return (in_solution or named or alike)[-1]


def _parameters(function: ast.FunctionDef) -> list[str]:
    return [each.arg for each in function.args.posonlyargs + function.args.args]


def _unreadable(error: SyntaxError) -> Mishap:
    if no_body := _NO_BODY.match(error.msg):
        return Mishap("This function has no body yet. Write it under that line, indented.", int(no_body[1]))
    if error.msg.startswith(_PRINT_STATEMENT):
        return Mishap(_from_python_2("print without brackets", "print(...)"), error.lineno)
    return Mishap(f"{type(error).__name__}: {error.msg}", error.lineno)


def _from_python_2(what: str, remedy: str) -> str:
    return f"{what} is Python 2, and Clutch runs Python 3. Use {remedy}."


def _cause(error: BaseException) -> str:
    if isinstance(error, Stopped):
        return str(error)
    if isinstance(error, MemoryError):
        return "It was stopped for using too much memory."
    if isinstance(error, SystemExit):
        return "It called exit(). A solution has to return."
    if isinstance(error, ModuleNotFoundError):
        return f"There is no module {error.name} here, only the usual standard ones."
    if isinstance(error, NameError | AttributeError) and error.name in _PYTHON_2:
        return _from_python_2(error.name, _PYTHON_2[error.name])
    if type(error) is TypeError and (lazy := _ONCE_A_LIST.search(repr(error.args))):
        return _from_python_2(f"Taking {lazy[1]} for a list", "list(...) around it")
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ")
    except Exception:  # The player's own class of error may fail to describe itself.
        return type(error).__name__
