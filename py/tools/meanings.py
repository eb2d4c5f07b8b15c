"""Regenerates from WordNet the meanings of the words that have no clue."""

from collections.abc import Mapping
from pathlib import Path

from clutch.lexicon.builtin import FOLDER, PACKS, builtin_lexicon, data_lines, hidden_words, word_classes
from clutch.lexicon.meanings import CLUES, KINDS, meanings_in, meanings_pack_name
from clutch.lexicon.weights import LEAST_LIKELY_WEIGHT
from clutch.wordle.variant import LENGTHS
from tools.dictionary.choice import Definer, Entry
from tools.dictionary.spoilers import Spoilers
from tools.dictionary.wordnet import IRREGULAR_FORMS, WORDNET, WordNet, licence_in
from tools.downloads import npm_files

GRAMMAR_WORDS = Path(__file__).with_name("dictionary") / "grammar_words.txt"

_LEAST_WEIGHTS = {4: LEAST_LIKELY_WEIGHT, 5: 0.0, 6: LEAST_LIKELY_WEIGHT, 7: LEAST_LIKELY_WEIGHT}
_LEAST_WEIGHT_OF_A_LONGER_WORD = 0.9
"""Every visitor downloads every pack, and few play with eight letters or more."""


def main() -> None:
    files = source_files()
    definer = built_in_definer(WordNet(files))
    by_class = grammar_entries(definer.wordnet)
    for length in LENGTHS:
        entries = {word: by_class.get(word) or definer.entry(word) for word in words_to_define(length)}
        lines = [f"{word} | {entry.kind} | {entry.definition}\n" for word, entry in entries.items() if entry]
        (PACKS / meanings_pack_name(length)).write_text("".join(lines), encoding="utf-8", newline="\n")
        print(f"Defined {len(lines):,} of {len(entries):,} words of {length} letters")
    (FOLDER / "MEANINGS_NOTICE.txt").write_text(_notice(files), encoding="utf-8", newline="\n")


def source_files() -> dict[str, str]:
    files = {name: data for name, data in npm_files(IRREGULAR_FORMS).items() if not name.endswith(".gz")}
    files |= {name: data for name, data in npm_files(WORDNET).items() if name.startswith("dict/")}
    return {name.rpartition("/")[2]: data.decode() for name, data in files.items()}


def built_in_definer(wordnet: WordNet) -> Definer:
    classes = {word: group for length in LENGTHS for group in word_classes(length) for word in group.words}
    return Definer(wordnet, classes, hidden_words())


def words_to_define(length: int) -> list[str]:
    lexicon, least = builtin_lexicon(length), _LEAST_WEIGHTS.get(length, _LEAST_WEIGHT_OF_A_LONGER_WORD)
    clued = meanings_in(CLUES)
    return [word for word in lexicon.guesses if lexicon.weights[word] >= least and word not in clued]


def grammar_entries(wordnet: WordNet) -> dict[str, Entry]:
    classes = (line.split(": ") for line in data_lines(GRAMMAR_WORDS))
    return {
        word: Entry(kind, definition)
        for kind, definition, words in classes
        for word in words.split()
        if not Spoilers(word).found_in(f"{KINDS[kind]} {definition}", wordnet)
    }


def _notice(files: Mapping[str, str]) -> str:
    older_licence = "\n".join(line.strip() for line in files["LICENSE"].strip().splitlines())
    return (
        "Apart from its own clues, Clutch's meanings are made from WordNet 3.1 (https://wordnet.princeton.edu/).\n"
        "Clutch ships a selection of its definitions, shortened and in places reworded.\n\n"
        f"{licence_in(files['data.adv'])}\n\n"
        "Irregular forms are recognised with the lists of WordNet 3.0.\n\n"
        f"{older_licence}\n"
    )


if __name__ == "__main__":
    main()
