"""Lists and games, written by the standard library in each published form, come back as they were."""

import csv
import html
import io
import json
import random

import pytest

from clutch.letters import A_TO_Z
from clutch.reading.text.forms import read_text
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.plain import decoded
from clutch.wordle.rules import rows_on_boards

ROUNDS = 25
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
AWKWARD = ("secret", "allowed", "words", "guess", "answer", "total", "count", "true", "false", "null")
AWKWARD += ("const", "tries", "reset", "likeness")


def made_up(chance, length, count):
    return list(dict.fromkeys("".join(chance.choices(A_TO_Z + "éñ", k=length)) for _ in range(count)))


def dictionary(chance):
    """Mixed lengths, with words that mean something to a reader."""
    words = [word for length in (4, 5, 6) for word in made_up(chance, length, chance.randint(3, 12))]
    words += chance.sample(AWKWARD, 5)
    chance.shuffle(words)
    return ["crane", *words]


def table(separator, heading=(), quoting=csv.QUOTE_MINIMAL):
    def write(weights):
        file = io.StringIO()
        rows = [heading] * bool(heading) + list(weights.items())
        csv.writer(file, delimiter=separator, quoting=quoting).writerows(rows)
        return file.getvalue()

    return write


WEIGHTED = {
    "CSV": table(",", ("word", "count")),
    "quoted CSV": table(";", ("Word", "Frequency"), csv.QUOTE_ALL),
    "TSV": table("\t"),
    "spaces": table(" "),
    "JSON object": json.dumps,
    "JSON pairs": lambda weights: json.dumps(list(weights.items()), indent=1),
    "JSON records": lambda weights: json.dumps(
        [{"freq": each, "word": word} for word, each in weights.items()]
    ),
    "Python": lambda weights: f"import os\nFREQ = {weights!r}  # per million\n",
    "JavaScript": lambda weights: "const f = {" + "".join(f"{a}: {b},\n" for a, b in weights.items()) + "};",
}
UNWEIGHTED = {
    "lines": "\n".join,
    "comments": lambda words: "\n".join(f"{word.title()} # maybe" for word in words),
    "JSON": json.dumps,
    "records": lambda words: json.dumps({"data": [{"word": word} for word in words]}),
    "Python": lambda words: f"A = {tuple(words[:3])!r}\nB = {words[3:]!r}",
    "TypeScript": lambda words: f"export const w: string[] = {json.dumps(words, indent=2)};",
    "split": lambda words: "words = `\n" + "\n".join(words) + "\n`.trim().split('\\n')",
}


def check(chance, text, words, weights=()):
    text = decoded(text.encode(chance.choice(ENCODINGS)))
    assert read_word_list(text)[0][:2] == (tuple(words), tuple(weights))
    assert list(read_text(text).words) == [word for word in words if len(word) == 5]


@pytest.mark.parametrize("form", WEIGHTED)
def test_weighted_lists(form):
    chance = random.Random(form)
    for _ in range(ROUNDS):
        draw = chance.choice([chance.random, lambda: chance.randint(1, 10**7), lambda: chance.random() / 1e6])
        weights = {word: draw() for word in dictionary(chance)}
        check(chance, WEIGHTED[form](weights), weights, weights.values())


@pytest.mark.parametrize("form", UNWEIGHTED)
def test_unweighted_lists(form):
    chance = random.Random(form)
    for _ in range(ROUNDS):
        words = dictionary(chance)
        check(chance, UNWEIGHTED[form](words), words)


@pytest.mark.parametrize(("name", "boards"), [("Dordle", 2), ("term.ooo/4", 4), ("Octordle", 8), ("", 4)])
def test_games_of_several_boards(name, boards):
    chance = random.Random(name)
    for _ in range(2 * ROUNDS):
        length = 5 if name else chance.randint(4, 11)
        words = list(dict.fromkeys("".join(chance.choices("abcdefgh", k=length)) for _ in range(40)))
        secrets, guesses = chance.sample(words[: boards + 6], boards), words[: boards + 5]
        rows = [row.marks.split("/") for row in rows_on_boards(guesses, secrets) if row.marks.strip("-/")]
        squares = str.maketrans(dict(zip("byg", chance.choice(["⬜🟨🟩", "⬛🟨🟩", "⬜🟦🟧"]), strict=True)))
        gap, blocks = chance.choice([" ", "  ", "\t"]), []
        for at in range(0, boards, 2):
            lines = (gap.join(row[at : at + 2]) for row in rows if row[at : at + 2] != ["-", "-"])
            blocks.append("\n".join(lines).replace("-", "⬛" * length).translate(squares))
        text = f"Daily {name} #12\n" + "\n\n".join(blocks)
        exported = chance.choice(
            [str, json.dumps, lambda text: html.escape(text).encode("ascii", "xmlcharrefreplace").decode()]
        )
        assert [row.marks.split("/") for row in read_text(exported(text)).rows] == rows
