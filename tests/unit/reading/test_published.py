"""Word lists as they are published: data, code, tables and dictionaries."""

import random
import warnings

import pytest

from clutch.errors import InputError
from clutch.reading.text.forms import read_text
from clutch.reading.text.own_list import read_published, read_word_list

WORDS = ("crane", "slate", "mocha")
GLOSS = "Took the first word of each line"


def both_ways(text):
    """The list as `clutch read` has it, which is what `--answers` has of five letters."""
    reading, (found, notes) = read_text(text), read_word_list(text)
    assert tuple(word for word in found.words if len(word) == 5) == reading.words
    assert reading.notes[: len(notes)] == notes
    return reading


@pytest.mark.parametrize(
    "text",
    [
        'const W: string[] = [\n"CRANE", // it\'s a "bird"\n"SLATE", /* "house" */ "MOCHA",\n];',
        'export default ["crane", "slate", "mocha"] as const;',
        "module.exports = new Set([`crane`, `slate`, `mocha`])",
        '"""Don\'t edit."""\nW: list[str] = [\n "crane", # bird\n"slate"\n"mocha"]\nf(W[0], "ab", "cd")',
        'WORDS = {"crane", "slate", "mocha"}',
        'WORDS = frozenset(("crane", "slate", "mocha"))',
        'WORDS = """\ncrane slate\nmocha\n""".strip().split()',
        "const words = 'crane,slate,mocha'.split(',')",
        'String[] words = {"crane", "slate", "mocha"};',
        'var words = []string{"crane", "slate", "mocha"}',
        'pub const WORDS: [&str; 3] = ["crane", "slate", "mocha"];',
        '{"name": "daily", "words": "crane slate mocha"}',
        'words <- c("crane", "slate", "mocha")',
        'let secret = pick();\nconst words = ["crane", "slate", "mocha"];\nx.add("shake", "flash");',
        '[{"word": "crane"}, {"word": "slate"}, {"word": "mocha"}]',
        '{"word": "crane"}\n{"word": "slate"}\n{"word": "mocha"}',
        '{"version": 2, "name": "daily", "data": {"words": ["crane", "slate", "mocha"]}}',
        "crane # maybe\nslate//never\nmocha#again",
    ],
)
def test_one_list_needs_no_note(text):
    assert both_ways(text).as_json() == {"words": list(WORDS)}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('var La=["crane"],Ta=["slate","mocha"],Ia="present";', 'Joined the lists "la" and "ta".'),
        ('{"words": ["crane", "slate"], "allowed": ["mocha"]}', '"words" and "allowed"'),
        ('const A = ["crane"];\nconst B = [...A, "slate", "mocha"];', '"a" and "b"'),
        ('[["crane", "slate"], ["mocha"]]', "no. 1 and no. 2"),
        (
            "const BANK: Record<number, string[]> = {4: ['RUST'], 5: ['CRANE', 'SLATE', 'MOCHA']};",
            "1 word of",
        ),
        (
            '[{"length": 6, "words": ["planet"]}, {"length": 5, "words": ["crane", "slate", "mocha"]}]',
            "1 word",
        ),
        ('{"valid": ["aahed"], "solutions": ["crane", "slate", "mocha"]}', 'left out the list "valid"'),
        ('{"solutions": ["crane", "slate", "mocha"], "nonSolutions": ["aahed"]}', '"nonsolutions"'),
        ('WORDS = ["crane", "slate", "mocha"]\nBANNED = ["aahed"]', 'left out the list "banned"'),
        (
            'const KEYS = [["q", "w"]], COLORS = ["green", "gray"], rules = {tries: 6, length: 5};\n'
            'const WORDS = ["crane", "slate", "mocha"];',
            'left out the lists "keys", "colors" and "rules"',
        ),
        ("answers:\n  - crane\n  - slate\n  - mocha\nguesses:\n  - aahed", 'left out the list "guesses"'),
        ("answer,guess\ncrane,aahed\nslate,aalii\nmocha,abaca\n,abaci", 'left out the list "guess"'),
        ('{"crane": "a large bird", "slate": "a stone", "mocha": "a drink"}', 'column "value"'),
        ('{"crane": true, "slate": true, "xxxxx": false, "mocha": true}', 'column "value"'),
        ('[["crane", "a bird"], ["slate", "a stone"], ["mocha", "a drink"]]', "column 2"),
        ('[{"word": "crane", "like": ["heron"]}, {"word": "slate"}, {"word": "mocha"}]', 'column "like"'),
        ('{"2022-01-01": "crane", "2022-01-02": "slate", "2022-01-03": "mocha"}', 'column "key"'),
        ('{"words": ["crane", "slate", "mocha"], "freq": {"other": 5, "slate": 30}}', 'out the list "freq"'),
        ('{"words": ["crane", "slate", "mocha"], "meta": {"version": 1, "by": "me"}}', 'the list "meta"'),
        ("index,words\n0,crane\n1,slate\n2,mocha", 'column "index"'),
        ("2021-06-19,0,crane\n2021-06-20,1,slate\n2021-06-21,2,mocha", "columns 1 and 2"),
        ("word,vowels,year\ncrane,2,1850\nslate,2,1700\nmocha,2,1900", '"vowels" and "year"'),
        ('word,meaning\ncrane,"a bird,\nlarge"\nslate,stone\nmocha,"a ""drink"""', 'column "meaning"'),
        ("words\ncrane\nslate\nmocha", '"words" for a title'),
        ("Valid words\ncrane\nslate\nmocha", '"valid words" for a title'),
        ("crane,a large bird\nslate,a grey stone\nmocha,a sweet drink", GLOSS),
        ("crane\tnoun\nslate\tverb\nmocha\tnoun", GLOSS),
        ("crane (maybe)\nslate\nmocha -- never", GLOSS),
        ("4\ncrane/SDGMR\nslate/MS\nmocha\nzoo/M", GLOSS),
        ("A\nA's\nCrane\ncafé\nice cream\n'twas\n1st\nslate\nwell-known\nelephant\nmocha", '"ice cream"'),
    ],
)
def test_what_is_left_out_or_chosen_among_is_noted(text, note):
    reading = both_ways(text)
    assert (reading.words, reading.weights) == (WORDS, ())
    assert note in " ".join(reading.notes)


def test_guesses_are_every_list_of_a_file():
    found, notes = read_word_list('{"answers": ["crane"], "guesses": ["aahed", "crane"]}', "guesses")
    assert (found.words, notes) == (("crane", "aahed"), ('Joined the lists "answers" and "guesses".',))


@pytest.mark.parametrize(
    "text",
    [
        "crane 120\nslate 300\nmocha 210",
        "crane: 12\nslate: 30\nmocha: 21",
        ",word,freq\n0,crane,12\n1,slate,30\n2,mocha,21",
        "crane,noun,12\nslate,verb,30\nmocha,noun,21",
        "Word\tFREQcount\tCDcount\nthe\t900\t8\ncrane\t12\t8\nslate\t30\t1\nmocha\t21\t2",
        "word,letter_count,share\ncrane,5,12\nslate,5,30\nmocha,5,21",
        "palabra;frecuencia\ncrane;600,0\nslate;1.500,0\nmocha;1.050,0",
        "| word | count |\n|---|---|\n| crane | 12 |\n| slate | 30 |\n| mocha | 21 |",
        "word,zipf\ncrane,1.07918\nslate,1.47712\nmocha,1.32222",
        "'s 142\ncrane 12\nice cream 30\nslate 30\n1st 3\nmocha 21",
        '{"secret": 1, "allowed": 5, "crane": 1.200, "slate": 3, "mocha": 2.100, "likeness": 30}',
        '[["a", 100], ["crane", 12], ["slate", 30], ["mocha", 21]]',
        "const freq = {crane: 12, slate: 30, mocha: 21};",
        "FREQ = [('crane', 1_200), ('slate', 3e3), ('mocha', 2100)]",
        '{"crane": {"freq": 12, "pos": "n"}, "slate": {"freq": 30, "pos": "v"}, "mocha": {"freq": 21}}',
        '{"words": ["crane", "slate", "mocha"], "counts": [12, 30, 21]}',
        '{"word": {"0": "crane", "1": "slate", "2": "mocha"}, "freq": {"0": 12, "1": 30, "2": 21}}',
        '{"answers": {"crane": 12, "slate": 30, "mocha": 21}, "guesses": {"aahed": 1}}',
    ],
)
def test_a_frequency_becomes_the_weight(text):
    reading = both_ways(text)
    assert reading.words == WORDS
    assert [12 * each / reading.weights[0] for each in reading.weights] == pytest.approx([12, 30, 21], 1e-4)
    assert "weight" in " ".join(reading.notes)


@pytest.mark.parametrize(
    "text",
    [
        "word,count\ncrane,NA\nslate,20",
        "word,count\ncrane,#DIV/0!\nslate,20",
        "word\tcount\ncrane\t\nslate\t20",
    ],
)
def test_a_word_with_no_weight_is_unlikely(text):
    reading = both_ways(text)
    assert reading.weights == (0, 20)
    assert 'no weight unlikely: "crane"' in reading.notes[0]


def test_a_typo_in_the_first_line_costs_only_that_word():
    assert read_word_list("crane slate plantt\nmocha\nhouse")[0].words[:4] == (
        "crane",
        "slate",
        "plantt",
        "mocha",
    )


def test_a_first_word_that_could_be_a_heading_is_noted_either_way():
    assert both_ways("guess\nabbey\ncrane\nslate").notes[0] == 'Took "guess" for a title.'
    assert both_ways("1. words\n2. crane").words == ("words", "crane")
    assert "for a word" in both_ways("guess\nslate\ncrane").notes[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('W = ["crane", "slate", mocha, "house"]', 'Line 1 has "mocha" in a list'),
        ('W = ["crane", "slate", "mo', "cut short"),
        ("word,count,day", "no words under it"),
        ("word,count\n,12\n,30", "no words under it"),
        ('W = {"crane": 1, "slate"}', "damaged"),
        ("word,count\ncrane,120\nslate,-210", 'Line 3 has the weight "-210"'),
        ('[{"word": "crane", "count": 2}, {"word": "slate", "count": -1}]', "Entry 2"),
    ],
)
def test_a_damaged_list_is_refused_with_its_cause(text, cause):
    for read in (read_text, read_word_list):
        with pytest.raises(InputError, match=cause):
            read(text)


def test_code_is_never_run(tmp_path):
    path = tmp_path / "made"
    assert read_word_list(f'open("{path}", "w")\nW = ["crane", "slate"]')[0].words == WORDS[:2]
    assert not path.exists()
    with pytest.raises(InputError, match="no list"):
        read_word_list('const words = require("fs").readFileSync("words.txt");')


@pytest.mark.parametrize("opening", ["", "w = ", 'w = ["crane", '])
@pytest.mark.parametrize("unit", ["[", '{"a":', "-", "1+", "a.", '"a"[0]', "(", "9", '"\\q",', "&#9"])
def test_hostile_code_neither_crashes_nor_warns(opening, unit):
    outcomes = []
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for closing in ("]", "]" * 3000):
            try:
                outcomes.append(read_word_list(opening + unit * 3000 + closing)[0].words)
            except InputError as error:
                outcomes.append(str(error))
    assert all(outcomes)


@pytest.mark.parametrize("role", ["answers", "guesses", "words"])
def test_a_word_to_a_line_reads_the_same_by_the_short_way_as_by_the_long(role):
    def outcome(text):
        try:
            return read_published(text, role)
        except InputError as error:
            return str(error)

    rng = random.Random(role)
    lines = [
        "word",
        "words",
        "answers",
        "count",
        "crane",
        "slate",
        "planet",
        "sueño",
        "слово",
        "a",
        "",
        "const",
    ]
    for _ in range(300):
        text = "\n".join([*rng.choices(lines, k=rng.randint(0, 6)), "mocha"])
        assert outcome(text) == outcome(f"{text}\n \n"), text


def test_one_missing_weight_in_json_keeps_the_others():
    found, _ = read_word_list('{"crane": "n/a", "slate": 30, "mocha": 7}')
    assert (found.words, found.weights) == (WORDS, (0, 30, 7))
