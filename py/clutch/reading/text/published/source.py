"""The data in JSON, Python, JavaScript and their like. Only literals are parsed, and nothing is run."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from clutch.errors import InputError
from clutch.phrases import quoted
from clutch.reading.text.escapes import without_escapes
from clutch.reading.text.wordlist import CUT_SHORT

Data: TypeAlias = "str | bool | list[Data] | dict[str, Data] | None"
"""A number stays as it was written."""

CODE = re.compile(r"^[ \t]*+(?:const|let|var|export|def) [\w ]++[=(:]", re.MULTILINE)
_TOKEN = re.compile(
    r"(?P<skipped>(?://|#|```)[^\n]*+|/\*.*?(?:\*/|\Z)|,|(?:\.\.\.|\*\*?)[\w.]*+)"
    r"|(?:(?P<string>(?<!\w)[rubf]{0,2}(?:(?P<long>\"\"\"|'''|`)(?P<lines>.*?)(?:(?P=long)|\Z)"
    r"|(?P<quote>[\"'])(?P<text>(?>(?:(?!(?P=quote))[^\\\n]|\\.)*))(?P<end>(?P=quote))?))"
    r"|(?P<number>[-+]?\.?\d[\d_.]*+(?:e[-+]?\d++)?(?!\w))|(?P<name>[\w$]++))(?P<key>[ \t]*+:(?!=))?"
    r"|(?P<sign><-|[=!<>]=++|=>|[^ \t])",
    re.DOTALL,
)
_SPLIT = re.compile(r"\)?(?:\s*+\.\w++\(\)){0,3}?\s*+\.split")
_MAKES_A_LIST = re.compile(r"c|(?:mutable)?(?:list|set|array)?of|aslist|array")
_LEADS_TO_A_VALUE = ("return", "default")
_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null", "nan": "null"}
_DEEPEST = 40
_FEWEST_IN_A_STRING = 3


class Named(NamedTuple):
    name: str
    data: Data


@dataclass
class _Bracket:
    """One that is open, with what it holds so far written as JSON."""

    sign: str
    name: str
    first_inside: int
    stray: re.Match[str] | None
    """The first thing that makes it code, and no literal."""
    pieces: list[str] = field(default_factory=list)
    strings: int = 0
    others: int = 0


def data_in(text: str) -> list[Named]:
    """Each outermost literal, with the name that it is given. Nothing, unless the text is data or code."""
    with suppress(ValueError, RecursionError):
        return [Named("", json.loads(text, parse_int=str, parse_float=str, parse_constant=str))]
    if not re.search(r"[\[{]|[=(]\s*+[\"'`]", text):
        return []
    return [Named(name, _parsed(literal)) for name, literal in _literals(text)]


def words_packed_in(text: str, is_split: bool = False) -> list[str]:
    """The words of a string that is a list: one that the code splits, or whose words have one length."""
    if text.isalpha() and not is_split:
        return []
    words = re.findall(r"[^\s,;|]+", text.replace("\\n", " "))
    is_even = len(words) >= _FEWEST_IN_A_STRING and len(set(map(len, words))) == 1
    return words if is_split or is_even else []


def _parsed(literal: str) -> Data:
    try:
        data: Data = json.loads(literal)
    except ValueError:
        raise InputError(f"The list that starts {quoted(literal)} is damaged.") from None
    return data


def _string(token: re.Match[str]) -> str | None:
    """With its escapes undone. None if it is no string, or a broken one."""
    if not token["end"]:
        return token["lines"]
    text = without_escapes(token["text"])
    return None if "\\x" in text or "\\u" in text else text


def _literals(text: str) -> list[tuple[str, str]]:
    """The brackets that hold only data, as JSON. `ast` takes no JavaScript, and 500 MB for 1 MB of Python."""
    found: list[tuple[str, str]] = []
    top = _Bracket("", "", 0, None)
    brackets = [top]
    name = annotated = word = ""
    previous = None
    for token in _TOKEN.finditer(text):
        inside, sign = brackets[-1], token["sign"]
        if token["skipped"]:
            previous = None
            continue
        if sign in ("\n", ";"):
            is_continued = len(brackets) > 1 or (previous and (previous[0] == "=" or previous["key"]))
            name, annotated = name if sign == "\n" and is_continued else "", ""
        elif sign in ("[", "{", "("):
            if len(brackets) > _DEEPEST:
                return []
            brackets.append(_Bracket(sign, name, len(found), _called(previous, token)))
        elif sign in ("]", "}", ")") and inside is not top:
            _close(brackets.pop(), brackets[-1], found, text)
            name, annotated = inside.name, annotated * (sign != "}")
        else:
            word = token["name"] or token["text"] or token["number"] or word
            if token["key"]:
                name = annotated = word
            elif sign in ("=", "<-") or token[0] in _LEADS_TO_A_VALUE:
                name, annotated = annotated or word, ""
            _add(token, inside)
            if token["string"] and name:
                is_split = _SPLIT.match(text, token.end()) is not None
                if words := words_packed_in(token["lines"] or token["text"] or "", is_split):
                    found.append((name, json.dumps(words)))
        previous = token
    if brackets[-1].strings and brackets[-1] is not top and brackets[-1].others < brackets[-1].strings:
        raise InputError(CUT_SHORT)
    return found if top.stray is None or any(name for name, _ in found) else []


def _called(previous: re.Match[str] | None, bracket: re.Match[str]) -> re.Match[str] | None:
    """What the bracket is a call or a subscript of."""
    if not previous or previous.end() < bracket.start() or previous["key"] or bracket[0] == "{":
        return None
    is_value = previous[0] in _LEADS_TO_A_VALUE or _MAKES_A_LIST.fullmatch(previous[0])
    return previous if previous["name"] and not is_value else None


def _add(token: re.Match[str], bracket: _Bracket) -> None:
    is_a_value = bool(bracket.pieces) and bracket.pieces[-1].endswith(":")
    text = _string(token) if token["string"] else token["number"] or (token["key"] and token["name"])
    if text is None:
        piece = _CONSTANTS.get(token[0], "null" if token["name"] and is_a_value else "")
    else:
        piece = f'"{text}"' if text.isalnum() else json.dumps(text, ensure_ascii=False)
    bracket.strings += bool(token["string"])
    if not piece or (token["key"] and (bracket.sign != "{" or is_a_value)):
        bracket.stray, bracket.others = bracket.stray or token, bracket.others + 1
    elif not bracket.stray:
        bracket.pieces.append(piece + (":" if token["key"] else ","))


def _close(bracket: _Bracket, outer: _Bracket, found: list[tuple[str, str]], text: str) -> None:
    """A literal takes the place of those inside it. Code leaves them as they are."""
    if stray := bracket.stray:
        if bracket.sign == "[" and bracket.strings > max(bracket.others, 2) and bracket.name:
            line = text.count("\n", 0, stray.start()) + 1
            raise InputError(f"Line {line} has {quoted(stray[0])} in a list, where a word in quotes belongs.")
        outer.stray = outer.stray or stray
        return
    # Sets and tuples become lists, which keep their order.
    has_keys = any(piece.endswith(":") for piece in bracket.pieces)
    literal = ("{%s}" if has_keys else "[%s]") % "".join(bracket.pieces).removesuffix(",")
    found[bracket.first_inside :] = [(bracket.name, literal)] if bracket.pieces else []
    outer.pieces.append(literal + ",")
