"""Writes the packs and their notice: `python -m tools.languages [CODE...]`."""

import sys
from collections import defaultdict

from clutch.languages import LANGUAGES
from clutch.lexicon.builtin import FOLDER, PACKS, pack_name
from clutch.lexicon.spelled_pack import FAMILIAR, HIDDEN
from clutch.phrases import listed
from tools.languages.sources import FRENCH_GAME_LIST, RECIPES
from tools.languages.weighing import Vocabulary, WeighedWord

_LICENCE = "CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/"
_NOTICE = FOLDER / "LANGUAGES_NOTICE.txt"


def main() -> None:
    for language in sys.argv[1:] or RECIPES:
        vocabulary = Vocabulary(language)
        for length in LANGUAGES[language].lengths:
            words = vocabulary.words(length)
            text = pack_text(words, length, language)
            (PACKS / pack_name(length, language)).write_text(text, encoding="utf-8", newline="\n")
            print(f"{len(words):,} {LANGUAGES[language].name} words of {length} letters")
    _NOTICE.write_text(_notice(), encoding="utf-8", newline="\n")


def pack_text(words: list[WeighedWord], length: int, language: str) -> str:
    header = [
        f"{LANGUAGES[language].name} words of {length} letters, selected and weighted for Clutch.",
        f"Licence: {_LICENCE}, without warranty. Full notices: {_NOTICE.name}. Made from:",
        *(source.attribution for source in RECIPES[language].sources),
        "The hidden words, slurs and obscenities that are never shown, are model-labelled.",
    ]
    groups = defaultdict(list)
    for spelling, weight, familiar, hidden in words:
        groups[weight, f" {HIDDEN}" * hidden + f" {FAMILIAR}" * familiar].append(spelling)
    lines = [
        f"{weight:g}{mark}: {' '.join(sorted(groups[weight, mark]))}"
        for weight, mark in sorted(groups, reverse=True)
    ]
    return "\n".join([*(f"# {line}" for line in header), *lines, ""])


def _notice() -> str:
    sources = dict.fromkeys(source for recipe in RECIPES.values() for source in recipe.sources)
    names = listed(LANGUAGES[language].name for language in RECIPES)
    paragraphs = [
        f"Clutch's {names} words are a modified selection from the sources "
        f"below. Those packs, and nothing else in Clutch, are under {_LICENCE}, without warranty.",
        *(source.attribution for source in sources),
        "The three spelling dictionaries are used under the Mozilla Public License "
        "(https://www.mozilla.org/MPL/), to check and classify words. Their files are not distributed.",
        "The licence of an-array-of-spanish-words and an-array-of-french-words:",
        FRENCH_GAME_LIST.read("license").decode().strip(),
    ]
    return "\n\n".join(paragraphs) + "\n"


if __name__ == "__main__":
    main()
