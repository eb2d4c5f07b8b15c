"""Which function of the player's Python is the solution."""

import ast
from typing import NamedTuple

from clutch.errors import InputError
from clutch.master.judging.references import REFERENCES
from clutch.phrases import listed

_NAME = "findsecretword"
_WITHOUT_A_FUNCTION = (
    "The code needs a class Solution with findSecretWord(self, words, master), "
    "or a function findSecretWord(words, master)."
)


class EntryPoint(NamedTuple):
    owner: ast.ClassDef | None
    function: ast.FunctionDef

    @property
    def has_leetcodes_name(self) -> bool:
        return self.function.name.replace("_", "").lower() == _NAME

    @property
    def name(self) -> str:
        """What the rest of the code would call it by."""
        return (self.owner or self.function).name


def without_examples(tree: ast.Module) -> ast.Module:
    """A reference solution that was left, unchanged, beside the player's own is not theirs to be judged."""
    examples = {ast.dump(ast.parse(reference.code).body[-1]) for reference in REFERENCES.values()}
    own = [node for node in tree.body if not (_entries(node) and ast.dump(node) in examples)]
    return ast.Module(own, []) if any(map(_entries, own)) else tree


def entry_in(tree: ast.Module) -> EntryPoint:
    """The function of LeetCode's name in any spelling, or else the last that takes a Master second."""
    entries = [entry for node in tree.body for entry in _entries(node)]
    if not entries:
        raise InputError(_WITHOUT_A_FUNCTION)
    # Judging one of several would give a verdict on code that the player may not have meant.
    unused = [entry for entry in entries if not _is_used(entry, tree)]
    if len(unused) > 1:
        lines = listed(entry.function.lineno for entry in unused)
        raise InputError(f"The code holds {len(unused)} solutions, on lines {lines}. Keep only one.")
    return max(reversed(entries), key=lambda entry: (entry.has_leetcodes_name, entry.name == "Solution"))


def parameters(function: ast.FunctionDef) -> list[str]:
    return [each.arg for each in function.args.posonlyargs + function.args.args]


def _entries(node: ast.stmt) -> list[EntryPoint]:
    owner = node if isinstance(node, ast.ClassDef) else None
    body = owner.body if owner else [node]
    functions = [EntryPoint(owner, each) for each in body if isinstance(each, ast.FunctionDef)]
    named = [entry for entry in functions if entry.has_leetcodes_name]
    return named or [entry for entry in functions if _takes_a_master(entry.function)][-1:]


def _takes_a_master(function: ast.FunctionDef) -> bool:
    return [name for name in parameters(function) if name != "self"][1:] == ["master"]


def _is_used(entry: EntryPoint, tree: ast.Module) -> bool:
    """By another function or class, whose helper it then is."""
    return entry.name != "Solution" and any(
        entry.name in (getattr(node, "id", None), getattr(node, "attr", None))
        for other in tree.body
        if isinstance(other, ast.ClassDef | ast.FunctionDef) and other.name != entry.name
        for node in ast.walk(other)
    )
