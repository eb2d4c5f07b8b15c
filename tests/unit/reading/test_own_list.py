"""Lists of answers and guesses, with and without weights."""

import pytest

from clutch.errors import InputError
from clutch.reading.text.own_list import read_word_list

WORDS = ("crane", "sueño", "mocha")


@pytest.mark.parametrize(
    "text",
    [
        "crane,20\nsueño,3000\nmocha,1",
        "CRANE 20\nSUEN\u0303O   3000\nMOCHA 1\n",
        "word\tcount\ncrane\t20\nsueño\t3,000\nmocha\t1",
        "My words\n\nword;frequency\ncrane;0,2\nsueño;30\nmocha;0,01",
        'rank,word,freq\n1,crane,20\n2,"sueño","3,000"\n3,mocha,1',
        "count,word\n20,crane\n3000,sueño\n1,mocha",
        "word,occurrence,day\ncrane,2e-6,7\nsueño,3e-4,\nmocha,1e-7,9",
        "word,freq_rank,count\ncrane,2,20\nsueño,1,3000\nmocha,3,1",
        "pos,word,freq\nnoun,crane,20\nverb,sueño,3000\nnoun,mocha,1",
        "word,count\ncrane,20\nsueño,3000\nmocha,1\nTotal,3021",
        "word,count,day\ncrane,20,1\nsueño,3000,2\nmocha,1,3\nTotal,,6",
        "2000000\tcrane\n300000000\tsueño\n100000\tmocha",
        "  20 crane\n3000 sueño\n   1 mocha",
        "crane: 2%\nsueño: 300%\nmocha: 0.1%",
        "crane;20.000\nsueño;3.000.000\nmocha;1.000",
        "# weights\ncrane 20  # a bird\nsueño 3000\nmocha 1",
        '{"crane": 20, "sue\\u00f1o": 3000, "mocha": 1}',
        '[["crane", 20], ["sueño", 3000], ["mocha", 1]]',
        '[{"word": "crane", "freq": 20}, {"word": "sueño", "freq": 3000}, {"word": "mocha", "freq": 1}]',
    ],
)
def test_weights_are_read_and_noted(text):
    found, notes = read_word_list(text)
    assert found.words == WORDS
    assert [weight / found.weights[2] for weight in found.weights] == pytest.approx([20, 3000, 1])
    assert "for the weights" in notes[-1]


@pytest.mark.parametrize(
    "text",
    [
        "1,crane\n2,sueño\n3,mocha",
        "1. crane 2. sueño\n3. mocha",
        "9 crane\n8 sueño\n7 mocha",
        "word,definition\ncrane,a large bird\nsueño,dream\nmocha,a drink",
        '["crane", "sue\\u00f1o", "mocha"]',
        "crane\nmp3\nsueño\nслово\nmocha",
        "word,rank\ncrane,1\nsueño,2\nmocha,3",
        "crane // large bird\nsueño\nmocha",
    ],
)
def test_numbering_and_comments_are_neither_weights_nor_words(text):
    assert read_word_list(text)[0][:2] == (WORDS, ())


def test_what_is_no_word_is_left_out_with_a_note():
    found, notes = read_word_list("crane\no'clock\nwell-known\nmocha")
    assert found.words == ("crane", "mocha")
    assert notes == ('Left out "o\'clock" and "well-known", as a word is only Latin letters.',)
    assert read_word_list("crane 2\no'clock 5\nmocha 1")[0][:2] == (("crane", "mocha"), (2, 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane,2\nslate,1\nmocha,-1", 'Line 3 has the weight "-1"'),
        ("crane,2\nslate,1\nmocha,many", 'Line 3 has the weight "many"'),
        ("crane,2\nslate,1\nmocha", "Line 3"),
        ("crane\nslate\nmocha\nhouse 2", "Line 1"),
        ("word,count\ncrane,900\nslate,2,100", "Line 3"),
        ("word;count\ncrane;12.345\nslate;2.100\nmocha;900", "may part thousands"),
        ("crane,2,7\nmocha,1,8", "Columns 2 and 3"),
        ("שלום 2\nאהבה 1", "Hebrew runs right to left"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_word_list(text)
