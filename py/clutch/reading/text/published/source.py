"""The data in JSON, Python, JavaScript and their like. Only literals are parsed, and nothing is run."""

import json
import re
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from clutch.errors import InputError
from clutch.phrases import quoted
from clutch.reading.text.plain import without_escapes
from clutch.reading.text.wordlist import CUT_SHORT

Data: TypeAlias = "str | bool | list[Data] | dict[str, Data] | None"
"""A number stays as it was written."""

CODE = re.compile(r"^[ \t]*+(?:const|let|var|export|def) [\w ]++[=(:]", re.MULTILINE)
_TOKEN = re.compile(
    r"(?P<skipped>(?://|#|```)[^\n]*+|/\*.*?(?:\*/|\Z)|(?:\.\.\.|\*\*?)[\w.]*+)"
    r"|(?P<assigned>[\w$]++)(?:(?::[^=\n{}\"']{1,80}+)?[ \t]*+(?:=(?![=>])|<-)|(?<=default)|(?<=return))"
    r"|(?P<opening>[\w$]*+[\[(]|\{)|(?P<closing>[\])}])"
    r"|(?:[rubf]?(?:(?P<long>\"\"\"|'''|`)(?P<lines>.*?)(?:(?P=long)|\Z)"
    r"|(?P<quote>[\"'])(?P<text>(?>(?:(?!(?P=quote))[^\\\n]|\\.)*))(?P=quote))"
    r"|(?P<number>[-+]?\.?\d[\d_.]{0,40}+(?:e[-+]?\d++)?(?!\w))|(?P<name>[\w$]++))(?P<key>[ \t]*+:)?"
    r"|[\"'][^\n]*+|[^\s,;]",  # A quote that never closes takes its line, or each would scan it again.
    re.DOTALL,
)
_SPLIT = re.compile(r"\)?(?:\s*+\.\w++\(\)){0,3}?\s*+\.split")
_OPENS_A_LITERAL = re.compile(r"(?:c|\w*of|aslist|array)?\(|[\[{]")
_DEEPEST = 40
_FEWEST_IN_A_STRING = 3


class Named(NamedTuple):
    name: str
    data: Data


class _Bracket(NamedTuple):
    """One that is open, with what it holds so far."""

    opening: str
    name: str
    found_before: int
    keys: list[str]
    items: list[Data]
    strays: list[re.Match[str]]
    """What makes it code, and no literal."""


def data_in(text: str) -> list[Named]:
    """Each outermost literal, with the name that it is given. Nothing, unless the text is data or code."""
    with suppress(ValueError, RecursionError):
        return [Named("", json.loads(text, parse_int=str, parse_float=str, parse_constant=str))]
    return _literals(text) if re.search(r"[\[{]|[=(]\s*+[\"'`]", text) else []


def words_packed_in(text: str, *, is_split: bool = False) -> list[str]:
    """The words of a string that is a list: one that the code splits, or whose words have one length."""
    words = re.findall(r"[^\s,;|]+", text.replace("\\n", " "))
    is_even = len(words) >= _FEWEST_IN_A_STRING and len(set(map(len, words))) == 1
    return words if is_split or is_even else []


def _literals(text: str) -> list[Named]:
    """`ast` would take no JavaScript, and 500 MB for 1 MB of Python."""
    found: list[Named] = []
    brackets, name = [_Bracket("", "", 0, [], [], [])], ""
    for token in _TOKEN.finditer(text):
        inside, string = brackets[-1], token["lines"] or token["text"]
        if token["opening"]:
            if len(brackets) > _DEEPEST:
                return []
            brackets.append(_Bracket(token["opening"], name, len(found), [], [], []))
        elif token["closing"] and inside.opening:
            _close(brackets.pop(), brackets[-1], found, token)
            name = brackets[-1].name if inside.items else inside.name
        elif token["key"] and inside.opening == "{":
            inside.keys.append(name := without_escapes(string or token["number"] or token["name"] or ""))
        elif string is not None or token["number"]:
            inside.items.append(value := without_escapes(token["number"] or string))
            if name and (words := words_packed_in(value, is_split=bool(_SPLIT.match(text, token.end())))):
                found.append(Named(name, list(words)))
        elif token[0] in ("null", "none") or (token["name"] and len(inside.keys) > len(inside.items)):
            inside.items.append(False if token[0] == "false" else None)
        elif not token["skipped"]:
            inside.strays.append(token)
            name = token["assigned"] or (token["key"] and token["name"]) or name
    if len(brackets) > 1 and len(brackets[-1].items) >= max(1, len(brackets[-1].strays)):
        raise InputError(CUT_SHORT)
    return found if not brackets[0].strays or any(name for name, _ in found) else []


def _close(bracket: _Bracket, outer: _Bracket, found: list[Named], closing: re.Match[str]) -> None:
    """A literal takes the place of those inside it, but code leaves them be. Sets and tuples become lists."""
    opening, name, found_before, keys, items, strays = bracket
    if strays and name and opening == "[" and len(items) > max(len(strays), 2):
        line = closing.string.count("\n", 0, strays[0].start()) + 1
        raise InputError(f"Line {line} has {quoted(strays[0][0])} in a list, where a word in quotes belongs.")
    if strays or not _OPENS_A_LITERAL.fullmatch(opening):
        outer.strays.append(closing)
        return
    if keys and len(keys) != len(items):
        raise InputError(f"The list that starts {quoted(keys[0])} is damaged.")
    outer.items.append(data := dict(zip(keys, items, strict=True)) if keys else items)
    found[found_before:] = [Named(name, data)] if items else []
