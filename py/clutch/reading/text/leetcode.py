"""LeetCode's ways of writing a game: its example line, its test case and its result panel."""

import re
from collections.abc import Sequence

from clutch.errors import InputError
from clutch.phrases import listed, quoted
from clutch.reading.reading import Reading
from clutch.reading.text.wordlist import read_list, without_comments, words_in

_IS = r"""["'`*]*+\s*+[=:]\s*+"""
_LABEL = re.compile(rf"\b(?:words|word_?list){_IS}")
_WORDS = re.compile(rf"{_LABEL.pattern}(\[[^\[\]]*+\]?)")
_SECRET = re.compile(rf"""\bsecret{_IS}["']?([^\s,;"'}}\[({{]++)(?![\[(])""")
_ALLOWED = re.compile(
    rf"""\b(?:allowed|(?:allowed|num)[_ ]?guess(?:es)?){_IS}["']?([-\d][^\s,;"'`}}]*+|[a-z]++(?=[ ;]*+$))""",
    re.MULTILINE,
)
_NAMED_LIST = re.compile(rf"\b([a-z]\w*+){_IS}\[")
_WEIGHT = re.compile(r"""\b[a-z]++["']? ?: ?[\d.]""")
_TEST_CASE = re.compile(
    r"""^[ \t]*+(?:input:? *+)?(?:["'](\w++)["']|(\w++)(?=\s*+\[[^\[\]]*+\][\s,]*+-?\d))[\s,]*+"""
    r"""\[([^\[\]]*+)\](?:[\s,]*+(-?\d\S*+))?""",
    re.MULTILINE,
)
_SEVERAL = "That holds {} test cases. Give one at a time."


def read_leetcode(text: str) -> Reading | None:
    lists, secrets, allowances = (pattern.findall(text) for pattern in (_WORDS, _SECRET, _ALLOWED))
    # SECRET and ALLOWED are among the words of a dictionary with frequencies.
    if (secrets or allowances) and (lists or len(_WEIGHT.findall(text)) < 2):
        if (cases := max(len(set(each)) for each in (lists, secrets, allowances))) > 1:
            raise InputError(_SEVERAL.format(cases))
        rest = _LABEL.sub("", _ALLOWED.sub("", _SECRET.sub("", text)))
        found = read_list(without_comments(lists[0]).replace("\n", " ") if lists else rest)
        others = [quoted(name) for name in _NAMED_LIST.findall(text) if not _WORDS.match(f"{name}=[")]
        notes = [f"Left out the list {listed(dict.fromkeys(others))}."] if lists and others else found.notes
        return _game(found.words, next(iter(secrets), None), next(iter(allowances), None)).noting(*notes)
    if "[" in text and (tests := _TEST_CASE.findall(text)):
        if len(set(tests)) > 1:
            raise InputError(_SEVERAL.format(len(set(tests))))
        in_quotes, bare, words, allowed = tests[0]
        return _game(words_in(words, "The word list"), in_quotes or bare, allowed or None)
    return None


def allowance_in(text: str) -> int | None:
    """The allowed guesses, if the text gives nothing else."""
    found = _ALLOWED.fullmatch(text.strip())
    return _number(found[1]) if found and found[1].isdigit() else None


def _game(words: Sequence[str], secret: str | None, allowed: str | None) -> Reading:
    if not words:
        raise InputError("The word list is empty.")
    if secret is not None and not re.fullmatch("[a-z]+", secret):
        raise InputError(f"The secret should be a word, not {quoted(secret)}.")
    return Reading(words=tuple(words), secret=secret, allowed=None if allowed is None else _number(allowed))


def _number(allowed: str) -> int:
    number = re.fullmatch(r"0*([1-9][0-9]{0,17})\.?", allowed)
    if not number:
        raise InputError(f"The allowed guesses should be a whole number from 1 up, not {quoted(allowed)}.")
    return int(number[1])
