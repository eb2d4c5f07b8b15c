"""The rest of each kind of text, and what is refused."""

import pytest

from clutch.errors import InputError
from clutch.reading.text.forms import read_text
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.plain import MOST_LIST_BYTES, decoded
from tests.unit.positions import known

BARE = [(None, "bbybb"), (None, "yyybb")]
ROWS = [("slate", "bbybb"), ("chair", "yyybb")]
WORDS = ("planet", "plates", "slated")
ONE, TWO, WIN = "⬛⬛🟨⬛⬛", "🟨🟨🟨⬛⬛", "🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    "text",
    [
        f"{ONE}{TWO}",
        f"> {ONE}  \n> {TWO}  ",
        f"||{ONE}||\n||{TWO}||",
        f">!{ONE}!<\n\n>!{TWO}!<",
        "⬛ ⬛ 🟨 ⬛ ⬛\n🟨 🟨 🟨 ⬛ ⬛",
        "◻️◻️🟡◻️◻️\n💛💛💛🖤🖤",
        ":white_large_square:" * 2 + ":large_blue_square:" + ":white_large_square:" * 2 + f"\n{TWO}",
        r":black\_large\_square: " * 2 + r":yellow\_square: " + r":black\_large\_square: " * 2 + f"\n{TWO}",
        f"[25/12/2026, 09:15:02] Alice: Wordle 1,234 2/6\n\n{ONE}\n{TWO}\n[25/12/2026, 09:16] Bob: tough 💚",
        f"1/6/24, 09:15 - Alice: {ONE}\n1/6/24, 09:15 - Alice: {TWO}",
        f"<alice> {ONE}\n<alice> {TWO}",
        f"Alice\nToday at 9:15\n{ONE}\n{TWO}\nnytimes.com/games/wordle",
        f"{ONE} 1,101\n{TWO} 22 words left",
        f"{ONE}\n{TWO} lucky",
        f"{ONE} ouch\n{TWO}",
        rf'{{"user": "U1", "text": "Wordle 1,234 2\/6\n\n\u2b1b\u2b1b\ud83d\udfe8\u2b1b\u2b1b\n{TWO}"}}',
        f"<p>{ONE}<br>{TWO}</p>",
        "bbybb\nyyybb",
        "00100 11100",
    ],
)
def test_bare_squares(text):
    assert list(read_text(text).rows) == BARE


@pytest.mark.parametrize(
    "text",
    [
        f"{ONE} >!SLATE!< (1,101)\n{TWO} >!CHAIR!< (22)",
        f"{ONE} >!SLATE (1.101)!<\n{TWO} >!CHAIR (22)!<",
        f"{ONE} &gt;!SLATE!&lt; 1 101 words left\n{TWO} &gt;!CHAIR!&lt; 22 words left",
        f"{ONE} ||`SLATE`||\n{TWO} ||`CHAIR`||",
        f"{ONE} SLATE {TWO} CHAIR",
        f"SLATE {ONE} CHAIR {TWO}",
        f"1. SLATE {ONE}\n2. CHAIR {TWO}",
        f"Guess 1: SLATE {ONE}\nGuess 2: CHAIR {TWO}",
        f"{ONE} SLATE a fair start\n{TWO} CHAIR - not my best",
        f"S L A T E {ONE}\nC H A I R {TWO}",
        f"SLATE\n{ONE}\nCHAIR\n{TWO}",
        f"{ONE}\n{TWO}\n\n||SLATE||\n||CHAIR||",
        *(f"slate {grey * 2}y{grey * 2}\nchair yyy{grey * 2}" for grey in "bw-._x0"),
        "SLATE 00100\nCHAIR 11100",
        "slate:bbybb chair:yyybb",
        "slate:bbybb,chair:yyybb",
        "slate,bbybb\nchair,yyybb",
        "guess\tmarks\nslate\tbbybb\nchair\tyyybb",
        "word,result\nslate,bbybb\nchair,yyybb",
        "Wordle 1234\n1. slate - bbybb\n2. chair - yyybb",
        "- slate bbybb\n- chair yyybb",
        "1 slate 00100\n2 chair 11100",
        "slate -> --y--\nchair -> yyy--",
        "slate-bbybb\nchair-yyybb",
        "slate--y--\nchair yyy--",
        "slate —y—\nchair yyy—",
        "slate bbybb.\nchair yyybb.",
        "slate b b y b b\nchair y y y b b",
        "slate [0, 0, 1, 0, 0]\nchair [1, 1, 1, 0, 0]",
        "S L A T E  - - Y - -\nC H A I R  Y Y Y - -",
        "bbybb slate\nyyybb chair",
        "..y.. slate\nyyy.. chair",
        "00100 slate\n11100 chair",
        "slate\nbbybb\nchair\nyyybb",
        "| Guess | Marks |\n|-----|-----|\n| slate | bbybb |\n| chair | yyybb |",
        '[["slate", "bbybb"], ["chair", "yyybb"]]',
        '{"rows": [{"word": "slate", "marks": "bbybb"}, {"word": "chair", "marks": "yyybb"}]}',
        "https://example.org/clutch/#rows=slate:bbybb,chair:yyybb",
        "Help! https://example.org/#rows=slate%3Abbybb%2Cchair%3Ayyybb.",
        "\x1b[1mslate\x1b[0m bbybb\nchair yyybb",
    ],
)
def test_rows_with_their_words(text):
    assert list(read_text(text).rows) == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("planet bbybbb\nsueños --y--g", [("planet", "bbybbb"), ("sueños", "bbybbg")]),
        ("tale:0012", [("tale", "bbyg")]),
        ("bbybbbb\nyyybbbg", [(None, "bbybbbb"), (None, "yyybbbg")]),
        (f"{ONE}🟩 PLANET\n{TWO}⬛ GRÜSSE", [("planet", "bbybbg"), ("grüsse", "yyybbb")]),
        (f"{ONE}{TWO}\n{WIN}{WIN}", [(None, "bbybbyyybb"), (None, "g" * 10)]),
        ("#rows=sue%C3%B1o:bbbbb", [("sueño", "bbbbb")]),
    ],
)
def test_rows_of_other_lengths_and_letters(text, rows):
    assert list(read_text(text).rows) == rows


def test_a_game_of_another_length_still_reads_five_letter_rows():
    assert list(read_text("slate bbybb\nchair yyybb", length=7).rows) == ROWS
    assert list(read_text(f"{ONE}\n{TWO}", length=7).rows) == BARE


def test_words_that_are_nearly_marks_stay_words():
    assert list(read_text("buggy 01220\nbyway xxxxx").rows) == [("buggy", "byggb"), ("byway", "bbbbb")]


def test_a_row_may_lack_its_word():
    assert list(read_text(f"{ONE} SLATE\n{WIN}").rows) == [ROWS[0], (None, "ggggg")]


def test_a_quoted_game_is_read_once_with_its_words():
    reading = read_text(f"Wordle 9 2/6\n{ONE}\n{WIN}\nScoredle 9 2/6\n{ONE} SLATE\n{WIN} MOCHA")
    assert list(reading.rows) == [ROWS[0], ("mocha", "ggggg")]


def test_a_last_word_without_marks_is_typed():
    assert read_text("slate bbybb\nchair").as_json() == {
        "rows": [{"word": "slate", "marks": "bbybb"}],
        "typed": "chair",
    }


@pytest.mark.parametrize(
    ("heading", "hard"),
    [
        ("Wordle 1,234 1/6*", True),
        (r"Wordle 1,234 1/6\*", True),
        ("**Wordle 1,234 1/6**", False),
        ("**Wordle 1,234 1/6***", True),
        ("Wordle 1,000 🎉 1/6*", True),
        ("Wordle ١٬٢٣٤ 1/6*", True),
    ],
)
def test_the_star_of_hard_mode(heading, hard):
    assert read_text(f"{heading}\n{WIN}").hard is hard


def test_missing_rows_are_noted():
    assert read_text(f"Wordle 9 4/6\n{ONE}").notes == ("The heading says 4 rows, but the text has 1.",)


@pytest.mark.parametrize(
    ("text", "first_slot"),
    [
        ("[('O', 2), ('E', 4)] [('N', 3)] 'QWB'", 1),
        ("((“O”, 2), (“E”, 4)), ((“N”, 3),), “QWB”", 1),
        ("[\n [O, 2],\n [E, 4]\n]\n[\n [N, 3]\n]\nQWB\n", 1),
        ("([['o',2],['e',4]], [['n',3]], ['q','w','b'])", 1),
        ("My letters\n[['o',2],['e',4]][['n',3]]\"q w b\"", 1),
        ("yellow = [['n', 3]]\ngreen = [['o', 2], ['e', 4]]\nunguessed = 'qwb'", 1),
        ('{"green": [["o", 2], ["e", 4]], "yellow": [["n", 3]], "unguessed": "bqw"}', 1),
        ("[['O', 1], ['E', 3]][['N', 2]]\"QWB\"", 0),
    ],
)
def test_known_letters(text, first_slot):
    assert read_text(text, first_slot).known == known("o2,e4", "n3", "bqw")


def test_known_letters_may_be_empty_or_leave_out_the_string():
    assert read_text('[][]"AB"').known == known("", "", "ab")
    assert read_text("[][['N', 3]]\"\"").known == known("", "n3", "")
    assert read_text("[['O', 2]][]").known == known("o2")


@pytest.mark.parametrize(
    "text",
    [
        "[\n  “planet”,\n  “plates”,\n  “slated”\n]",
        "['planet', 'plates', 'slated'];",
        "planet;plates\tslated",
        "1. planet\n2. plates\n3. slated",
        "1) planet 2) plates 3) slated",
        "1,planet\n2,plates\n3,slated",
        "#1 planet\n#2 plates\n#3 slated",
        "1: planet\n2: plates\n3: slated",
        "(1) planet\n(2) plates\n(3) slated",
        "1 - planet\n2 - plates\n3 - slated",
        "- planet\n* plates\n• slated",
        "Words\n-----\nplanet\nplates\nslated",
        "# My list\nplanet\nplates\nslated\n# the end",
        "Fallout terminal 3\n\nplanet\nplates\nslated",
        "Today's words:\nplanet plates slated",
        "Puzzle words\nplanet, plates, slated.",
        "Fallout\nplanet plates slated",
        "Candidates: planet, plates, slated",
        "const list = ['planet', 'plates', 'slated']",
        'My list\n["planet", "plates", "slated"]',
        '{"words": ["planet", "plates", "slated"]}',
        '```json\n["planet", "plates", "slated"]\n```',
        "id,word\n1,planet\n2,plates\n3,slated",
        "planet plates\nslated",
    ],
)
def test_word_lists(text):
    reading = read_text(text)
    assert (reading.words, reading.secret, reading.allowed) == (WORDS, None, None)
    assert read_word_list(text)[0].words == WORDS


def test_a_title_is_noted_but_an_odd_word_is_kept_for_the_length_check():
    assert read_text("My words\nplanet\nplates").notes == ('Took "my words" for a title.',)
    assert read_text("plane\nplanet\nplates").words == ("plane", "planet", "plates")
    assert read_text("plane planet\nplates slated").words == ("plane", *WORDS)


def test_lists_that_look_like_rows():
    assert read_text("aaaaa bbbbb ccccc ddddd").words == ("aaaaa", "bbbbb", "ccccc", "ddddd")
    assert read_text("aaaaa\nbbbbb").words == ("aaaaa", "bbbbb")
    assert read_text('["aaaaa", "bbbbb", "ccccc"]').words == ("aaaaa", "bbbbb", "ccccc")
    assert read_text("bbbb gggg xxxx").words == ("bbbb", "gggg", "xxxx")
    assert read_text("slate bbybb", prefer_list=True).words == ("slate", "bbybb")
    assert read_word_list("slate bbybb")[0].words == ("slate", "bbybb")


LIST = '["planet","plates","slated"]'


@pytest.mark.parametrize(
    "text",
    [
        f'secret = "slated", wordlist = {LIST}, numguesses = 10',
        f'Example 1:\n\nInput: secret = "slated", words = {LIST}, allowedGuesses = 10\n'
        'Output: You guessed the secret word correctly.\nExplanation:\nmaster.guess("aaaaaa") returns -1.',
        f'Wrong Answer\n3 / 10 testcases passed\nInput\nsecret =\n"slated"\nwords =\n{LIST}\n'
        "allowedGuesses =\n10\nUse Testcase\nOutput\nEither you took too many guesses, or you did not find "
        "the secret word.\nExpected\nYou guessed the secret word correctly.",
        f'Your input\n"slated"\n{LIST}\n10\nOutput\nYou guessed the secret word correctly.',
        f'Input: "slated" {LIST} 10',
        f"slated\n{LIST}\n10",
        f'{{"allowed": 10, "secret": "slated", "words": {LIST}}}',
        "secret: slated\nwords: planet, plates, slated\nallowed guesses: 10",
    ],
)
def test_leetcode(text):
    assert read_text(text).as_json() == {"words": list(WORDS), "secret": "slated", "allowed": 10}


def test_a_fallout_screen_with_its_log_and_a_word_across_its_columns():
    screen = (
        "Attempts Remaining: ■ ■ ■\n"
        "0xF4F0 >$(PLANET;#@ 0xF508 TES]!?….:'! >PLANET\n"
        "0xF4FC !{..}=+[]PLA 0xF514 <SLATED>#ab >Entry denied.\n"
        "                                       >Likeness=3\n"
    )
    assert read_text(screen).as_json() == {
        "words": list(WORDS),
        "allowed": 4,
        "clues": [["planet", 3]],
        "notes": ['Left out "AB": the other words have 6 letters.'],
    }


@pytest.mark.parametrize(
    "log",
    [
        ">PLANET\n>Entry denied.\n>Likeness=3\n>(\n>Error\n>SLATED\n>Exact match!",
        ">PLANET >Entry denied >3/6 correct. >SLATED >Password accepted.",
        "PLANET likeness = 3\nSLATED likeness: 6",
        "planet:3\nslated:6",
    ],
)
def test_a_log_of_tries(log):
    assert read_text(log).as_json() == {"clues": [["planet", 3], ["slated", 6]]}
    assert read_text(f"planet plates slated\n{log}").words == WORDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\ufeff", "empty"),
        ("[]", "empty"),
        ("Hello there, could you possibly help me with it", "Found no"),
        ("Wordle 1,234 4/6", "no squares"),
        ("https://example.org/some/page?x=1", "link"),
        (f"{ONE}\n🟨🟨🟨⬛", "Line 2 has a row of 4 squares"),
        (f"{ONE}\n🟨", "Line 2 has a row of 1 square"),
        ("🟪⬛⬛⬛⬛", "purple"),
        ("🟩🟧⬛⬛⬛", "both green and orange"),
        (f"{ONE}\n" * 21, "this one has 21"),
        (f"{ONE}\n{WIN}\n{TWO}\n{WIN}", "one game at a time"),
        (f"Wordle 1 X/6\n{ONE}\nWordle 2 1/6\n{WIN}", "one game at a time"),
        (f"{ONE} SLATE\n{TWO} CHAI", "4 letters"),
        (f"{ONE} SLAT\n{TWO} CHAIR", "4 letters"),
        (f"{ONE} ひらがなで", "Hiragana is written in syllables"),
        ("#rows=slate:bbybb,planet:bbbbbb", "has 6 letters, but row 1 has 5"),
        ("slate bbybb\n" * 21, "this one has 21"),
        ("slate bbybb\n" * 700, "at most 20 rows"),
        ("slat bbybb", "4 letters"),
        ("sl4te bbybb", "only letters"),
        ("slate bbyb", "4 marks"),
        ("slate bbybb\nchair yyzbb", 'Line 2 has the mark "z"'),
        ("slate bbybb\nchair hello", 'Line 2 has the mark "h"'),
        ("slate 00300", 'the mark "3"'),
        ("slate bbybb\nchair\npoach bgyyy", "Line 2 needs a word and its marks"),
        ("#rows=slate:bbyb", "4 marks"),
        ("[['O', 0]][]'AB'", "count from 0"),
        ("[['O', 6]][]'AB'", "slots run from 1 to 5"),
        ("[['OO', 2]][['N', 3]]'AB'", "single letter"),
        ("[['O', 2]]'AB'", "the greens, the yellows"),
        ("[['O', 2], ['E']][['N', 3]][]", "the greens, the yellows"),
        ("[['O', 2]][]__import__('os')", "one string"),
        ("planet pla7es", 'Line 1 has "pla7es"'),
        ("planet 3\nplates 2", "matches or weights"),
        ('["planet", "plates", "sla', "cut short"),
        (f'"slated"\n{LIST}\n10\n"planet"\n{LIST}\n10', "2 test cases"),
        (f"words = {LIST}, allowedGuesses = 0", "from 1 up"),
        (">PLANET\n>Likeness=7", "cannot match"),
        ("0xF4F0 %$(;#@", "no words"),
        ("a\0b", "not text"),
        pytest.param("é" * (MOST_LIST_BYTES + 1), "20 MB", id="too long"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_refused_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_text(text)


def test_windows_text_keeps_its_curly_quotes():
    assert read_text(decoded("“planet”, “plates”".encode("cp1252"))).words == WORDS[:2]


def test_where_a_list_is_expected_ragged_words_are_not_taken_for_prose():
    assert read_text("ab abc abcd abcde", prefer_list=True).words == ("ab", "abc", "abcd", "abcde")
