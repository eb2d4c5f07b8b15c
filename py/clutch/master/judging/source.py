"""A solution's text, as people paste it, and its language. Nothing here parses or runs it."""

import re
import textwrap

from clutch.errors import InputError
from clutch.phrases import listed

MOST_CHARACTERS = 100_000
PYTHON = "Python"
SUFFIXES = {PYTHON: ".py", "C++": ".cpp", "Java": ".java", "JavaScript": ".js", "PHP": ".php"}
"""The languages that the command judges."""

_FENCE = re.compile(r"^[ \t]*+```.*", re.MULTILINE)
_INVISIBLE = str.maketrans("\xa0", " ", "\ufeff\u200b")
_COMMENT = re.compile(r"^[ \t]*+/\*.*?(?:\*/|\Z)|(?://|#)[^\n]*+", re.DOTALL | re.MULTILINE)
_PYTHON = re.compile(
    r"^[ \t]*+(?:def \w++ ?\(.*(?::[^;{\n]*|[(,])$|class \w++(?:\(\w*+\))?:[ \t]*+$)", re.MULTILINE
)
_SIGNS = {
    "PHP": r"<\?php|\$\w++ ?-> ?\w|\bfunction \w++ ?\((?:array )?&?\$",
    "C++": r"vector ?<|std::[a-z_]++[ <(]|\bpublic:",
    "C": r"char ?\* ?\*",
    "C#": r"\bFindSecretWord ?\(string ?\[",
    "Rust": r"\bfn \w++\(",
    "Scala": r"\bdef \w++\(\w++: Array\[",
    "Swift": r"\[String\]",
    "Go": r"\bfunc \w++\(",
    "Kotlin": r"\bfun \w++\(",
    "TypeScript": r": string\[\]|: Array<string>|\bmaster: Master\b",
    "Dart": r"(?<!public )\bvoid findSecretWord\(List<",
    "Java": r"String ?\[\]|\bvoid findSecretWord\b",
    "JavaScript": r"\bfunction\b|=>|\b(?:const|let|var) \w++ ?=",
    "Ruby": r"^[ \t]*+end$",
    "another language": r"[{;][ \t]*+$",
}
"""The first that is found outside the comments decides."""


def tidied_source(text: str) -> str:
    """The text without what a web page or an editor added. Lines keep their numbers."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"That code is over {MOST_CHARACTERS:,} characters. Give just the solution.")
    source = _FENCE.sub("", re.sub(r"\r\n?", "\n", text).translate(_INVISIBLE))
    if not source.strip():
        raise InputError("There is no code to run.")
    return textwrap.dedent(source)


def language_of(source: str) -> str:
    """Python, unless there is a sign of something else."""
    code = _COMMENT.sub("", source)
    if _PYTHON.search(code):
        return PYTHON
    return next((name for name, sign in _SIGNS.items() if re.search(sign, code, re.MULTILINE)), PYTHON)


def checked_source(text: str) -> str:
    """Tidied Python. Another language is refused, with the command that judges it."""
    source = tidied_source(text)
    if (language := language_of(source)) != PYTHON:
        raise InputError(how_to_judge(language))
    return source


def how_to_judge(language: str) -> str:
    if language not in SUFFIXES:
        return f"That looks like {language}. Clutch judges {listed(SUFFIXES)}."
    file = f"solution{SUFFIXES[language]}"
    return f"That looks like {language}. Save it as {file}, and run: {judging_command(language)}"


def judging_command(language: str) -> str:
    return f"clutch master judge solution{SUFFIXES[language]} --hunt"
