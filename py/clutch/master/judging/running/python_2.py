"""Signs that code is Python 2, which LeetCode calls "Python". Its failures here say nothing of its play."""

import ast
import re
from typing import Any

_NAMES = {
    "xrange": "range",
    "unicode": "str",
    "basestring": "str",
    "unichr": "chr",
    "long": "int",
    "cmp": "(a > b) - (a < b)",
    "raw_input": "input",
    "maxint": "maxsize",
    "izip": "zip",
    "izip_longest": "zip_longest",
    "imap": "map",
    "ifilter": "filter",
    "ifilterfalse": "filterfalse",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "viewitems": "items",
    "viewvalues": "values",
    "viewkeys": "keys",
    "has_key": "in",
    "Queue": "queue",
}
_NO_LONGER_A_LIST = re.compile(r"'(filter|map|zip|range|dict_keys|dict_values|dict_items)'")
_ERRORS = {
    r"Missing parentheses in call to 'print'": ("print without brackets", "print(...)"),
    r"parameters cannot be parenthesized": ("Unpacking a parameter", "one name, and index it"),
    r"(?:iterator|generator)' object has no attribute 'next'": (".next()", "next(...)"),
    r"keyword argument.*'cmp'|'cmp' is an invalid keyword": ("Sorting by cmp", "key=cmp_to_key(...)"),
    r"^sort\(\) takes no positional|^sorted expected 1": ("Sorting by cmp", "key=cmp_to_key(...)"),
}
_ERRORS_OF_EITHER_PYTHON = {
    r"indices must be integers.*float|'float' object cannot be interpreted|non-integer|slice indices": (
        "Dividing whole numbers with /",
        "//",
    ),
    r"not supported between instances of.*'NoneType'": ("Ordering None and other values", "-inf for None"),
}
"""In code that is surely Python 3, these are plain bugs."""
_ONLY_PYTHON_3 = (ast.JoinedStr, ast.NamedExpr, ast.Nonlocal, ast.AnnAssign, ast.YieldFrom, ast.Match)

WITH_LISTS: dict[str, Any] = {
    "filter": lambda *arguments: list(filter(*arguments)),
    "map": lambda *arguments: list(map(*arguments)),
    "zip": lambda *arguments: list(zip(*arguments, strict=False)),
}
"""As Python 2 has them. Python 3's can be read only once, which changes a game without any error."""


def may_be_python_2(tree: ast.Module) -> bool:
    return not any(
        isinstance(node, _ONLY_PYTHON_3)
        or getattr(node, "annotation", None)
        or getattr(node, "returns", None)
        for node in ast.walk(tree)
    )


def kept_iterator(tree: ast.Module) -> ast.Name | None:
    """The first `filter`, `map` or `zip` whose result is stored or returned."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.Return | ast.Lambda):
            match node.body if isinstance(node, ast.Lambda) else node.value:
                case ast.Call(func=ast.Name() as name) if name.id in WITH_LISTS:
                    return name
    return None


def python_2_cause(error: BaseException, *, may_be: bool) -> str | None:
    """What to change, if this error is how Python 3 meets something from Python 2."""
    if isinstance(error, NameError | AttributeError | ImportError) and error.name in _NAMES:
        return _advice(error.name, _NAMES[error.name])
    if type(error) not in (TypeError, AttributeError, ValueError, SyntaxError):
        return None
    if lazy := _NO_LONGER_A_LIST.search(str(error)):
        return taken_for_a_list(lazy[1])
    signs = _ERRORS | (_ERRORS_OF_EITHER_PYTHON if may_be else {})
    return next((_advice(*advice) for sign, advice in signs.items() if re.search(sign, str(error))), None)


def taken_for_a_list(name: str) -> str:
    return _advice(f"Taking {name} for a list", "list(...) around it")


def _advice(what: str, remedy: str) -> str:
    return f"{what} is Python 2, and Clutch runs Python 3. Use {remedy}."
