"""The Python API: what a programmer tries first, and that it agrees with the command."""

import io
import json
import re

import pytest

import clutch
from clutch.cli import main
from tests.drawn_boards import draw_board

BOARD = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]
SPANISH = {"sueño": 5, "dueño": 3, "señor": 1, "araña": 1}
TERMINAL = ["rambo", "dumbo", "mamba", "brick", "tanks"]


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "spanish.csv").write_text(
        "".join(f"{word},{n}\n" for word, n in SPANISH.items()), encoding="utf-8"
    )
    (tmp_path / "mixed.txt").write_text("cat\nmocha\nplanet\nplates\nnacho\nslated")
    (tmp_path / "six.txt").write_text("planet plates slated")
    (tmp_path / "terminal.txt").write_text(" ".join(TERMINAL))

    def run(line):
        status = main([*line.split(), "--json"])
        out, run.told = capsys.readouterr()
        return json.loads(out) if out else status

    return run


@pytest.mark.parametrize(
    "clues",
    [
        " ".join(BOARD[:1]),
        [("slate", "bbybb")],
        [["SLATE", "BBYBB"]],
        ("slate", "bbybb"),
        {"slate": "bbybb"},
        zip(["slate"], ["bbybb"], strict=True),
        "slate bbybb",
        "slate:00100",
        "SLATE ⬜⬛🟨⬛️⬛",
        ("slate", [0, 0, 1, 0, 0]),
        [("slate", (0, 0, 1, 0, 0))],
        {"slate": list("bbybb")},
        [("slate", ["gray", "Grey", "YELLOW", "black", "absent"])],
    ],
)
def test_rows_in_any_form(clues):
    assert clutch.arrangements(clues).count == 835_275


def test_several_rows_and_boards_in_other_forms():
    assert clutch.arrangements("slate bbybb\nchair 11100\npoach:bgyyy").count == 136
    assert clutch.arrangements([("slate", [[2] * 5, [0, 0, 1, 0, 0]])]).count == 835_275
    assert clutch.review([("slate", [0, 0, 1, 0, 0]), "mocha"], answer="mocha")[1].marks == "ggggg"


@pytest.mark.parametrize(
    "green",
    [
        "_o_en",
        ".O.EN",
        "? o ? e n",
        "o2 e4 n5",
        [None, "o", "", "e", "n"],
        {"o": 2, "e": 4, "n": 5},
        {2: "o", 4: "e", 5: "n"},
    ],
)
def test_greens_in_any_form(green):
    assert clutch.known_letters(green) == clutch.known_letters([["O", 2], ["E", 4], ["N", 5]])


@pytest.mark.parametrize(
    ("letters", "admits"),
    [
        ({"green": "_o_en", "grey": "slat"}, lambda word: re.fullmatch("[^slat]o[^slat]en", word)),
        ({"green": "_o_en", "gray": {"w", "n"}}, lambda word: re.fullmatch("[^w]o[^w]en", word)),
        ({"yellow": "arose", "grey": ["t"]}, lambda word: set("arose") <= set(word)),
        ({"yellow": {"z": [1, 3]}}, lambda word: "z" in word and "z" not in (word[0], word[2])),
        ({"yellow": ["q____", "u"]}, lambda word: {"q", "u"} <= set(word) and word[0] != "q"),
        ({"green": "pla___"}, lambda word: word.startswith("pla")),
    ],
)
def test_known_letters_leave_the_words_that_they_describe(letters, admits):
    known = clutch.known_letters(**letters)
    everything = [each.word for each in clutch.words(length=len(known.green))]
    expected = list(filter(admits, everything))
    assert [each.word for each in clutch.words(known)] == expected != []
    assert all(clutch.check_guess(word, known).fits == (word in expected) for word in everything[::200])


def test_greys_rule_out_no_letter_beyond_a_to_z(command):
    known = clutch.known_letters("_ue_o", grey="s")
    assert [each.word for each in clutch.words(known, answers=SPANISH)] == ["dueño"]
    assert command("words --green _ue_o --grey s --answers spanish.csv")["words"] == [
        each._asdict() for each in clutch.words(known, answers=SPANISH)
    ]


def test_a_candidate_keeps_all_its_fields():
    [found] = clutch.words(BOARD, past=["mocha"])
    assert found._replace(chance=0.5) == ("mocha", 0.5, False, True, "mocha")


def test_known_letters_given_as_arguments_are_pointed_to_their_function():
    with pytest.raises(TypeError, match="known_letters"):
        clutch.words(green="_o_en")


def test_known_letters_as_pairs():
    assert clutch.known_letters([["O", 2]], [["N", 3]], "QWIP") == clutch.known_letters(
        "o2", "n3", list("qwip")
    )
    assert clutch.arrangements(clutch.known_letters([("o", 6)], length=6)).count == 26**5
    assert clutch.arrangements(clutch.known_letters("o2"), length=7).count == 26**6


@pytest.mark.parametrize("order", ["alphabetical", "wordlike"])
def test_a_listing_acts_like_its_list(order):
    listing = clutch.arrangements(BOARD, order=order)
    plain = list(listing)
    assert len(listing) == len(plain) == 136
    for index in (
        0,
        135,
        -1,
        slice(3),
        slice(130, None),
        slice(-5, -2),
        slice(None, None, 40),
        slice(9, 2, -3),
        slice(5, 2),
    ):
        assert listing[index] == plain[index]
    assert ("mocha" in listing, "macho" in listing, 5 in listing) == (True, False, False)
    assert repr(listing) == f"<136 arrangements: {', '.join(plain[:5])}, …>"
    with pytest.raises(IndexError):
        listing[136]


def test_a_mapping_gives_the_weights_and_its_letters_join_the_alphabet():
    found = clutch.words("cutis:bgbbb", answers=SPANISH)
    assert [(each.word, each.chance) for each in found] == [("dueño", 1)]
    assert [each.chance for each in clutch.words(answers=SPANISH)] == pytest.approx([0.5, 0.3, 0.1, 0.1])
    assert clutch.arrangements(answers=SPANISH).count == 27**5
    assert clutch.best_guess(answers=SPANISH).guess == "sueño"


@pytest.mark.parametrize("unit", [1, 0.1, 7e5])
def test_weights_that_tie_exactly_are_not_parted_by_rounding(unit):
    heavy, light = float(f"{3 * unit:g}"), unit
    weights = dict.fromkeys(["catch", "watch"], heavy) | dict.fromkeys(
        ["latch", "match", "patch", "batch"], light
    )
    best = clutch.best_guess(answers=weights, guesses=["imply"], tries=2)
    assert (best.guess, best.expected) == ("catch", pytest.approx(1.7))


def test_english_guesses_are_kept_for_one_accented_word_and_dropped_for_another_language():
    english = "batch catch hatch latch match patch watch naïve"
    assert clutch.best_guess("catch:bgggg", answers=english).guaranteed
    assert {each.word for each in clutch.ranked_guesses(answers=SPANISH)} <= SPANISH.keys()


def test_a_share_in_hard_mode_is_played_in_hard_mode_through_both_doors(command, tmp_path):
    share = "Wordle 1,234 X/6*\n\n⬛🟩🟩🟩🟩 CATCH"
    (tmp_path / "share.txt").write_text(share, encoding="utf-8")
    assert not command("check blimp --from share.txt")["legal"]
    assert not clutch.check_guess("blimp", clutch.read(share)).legal


def test_a_weight_of_zero_is_unlikely_but_possible():
    assert clutch.words("crane:bbbbb", answers={"crane": 9, "moist": 0})[0][:2] == ("moist", 1)


def test_words_of_another_length_are_left_out_with_a_warning():
    with pytest.warns(UserWarning, match="left out 2 words") as caught:
        assert [each.word for each in clutch.words(answers="cat planet mocha")] == ["mocha"]
    assert caught[0].filename == __file__


def test_what_is_read_serves_as_clues(tmp_path):
    file = io.BytesIO()
    draw_board(BOARD).save(file, "PNG")
    (tmp_path / "board.png").write_bytes(file.getvalue())
    for source in ("\n".join(BOARD), file.getvalue(), tmp_path / "board.png", str(tmp_path / "board.png")):
        assert clutch.arrangements(clutch.read(source)).count == 136


def test_the_api_and_the_command_agree(command):
    rows, options = "planet:bbyyyb daring:byybyb", {"tries": 4, "hard": True}
    line = f"{rows} --tries 4 --hard"
    assert command(f"best {line}")["options"] == [
        each._asdict() for each in clutch.ranked_guesses(rows, **options)
    ]
    assert command(f"review {line}")["turns"] == [each._asdict() for each in clutch.review(rows, **options)]
    for hint in clutch.hints(rows, **options):
        assert command(f"hint {line} --id {hint.id}")["text"] == hint.text
    played = clutch.play(SPANISH, answers=SPANISH, tries=2)
    assert command("play --secrets spanish.csv --answers spanish.csv --tries 2") == played._asdict()
    assert (
        command("master solve terminal.txt --allowed 2") == clutch.solve_list(TERMINAL, allowed=2)._asdict()
    )
    assert (
        command("master next terminal.txt rambo:3")["guess"]
        == clutch.next_guess(TERMINAL, {"rambo": 3}).guess
    )


def test_fixes_come_from_the_games_own_words(command):
    [best, *_] = clutch.fixes("sueño:bgggg dueño:ygggg", answers=SPANISH)
    assert (best.description, best.leaves_word) == ("Row 2: make D green", True)
    for name in ("fit", "words"):
        first = command(f"{name} sueño:bgggg dueño:ygggg --answers spanish.csv")["conflict"]["repairs"][0]
        assert first == ["sueño:bgggg", "dueño:ggggg"]


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("fit --limit 0 --length 4", 26**4),
        ("fit --limit 0 planet:gggggb", 25),
        ("fit --limit 0 --answers six.txt", 26**6),
        ("fit --limit 0 --answers mixed.txt", 26**5),
        ("fit --limit 0 --green o7 --length 7", 26**6),
        ("fit --limit 0 --green ñ4 --answers spanish.csv", 27**4),
        ("fit --limit 0 --tries 7" + " fuzzy:bbbbb" * 7, 22**5),
        ("words --answers mixed.txt", 2),
        ("words --answers mixed.txt --length 6", 3),
        ("words plates:gggbgb --answers mixed.txt", 0),
    ],
)
def test_the_command_chooses_the_game(command, line, count):
    assert command(line)["count"] == count
    assert ("left out" in command.told) == ("mixed" in line)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("fit planet:bbbbbb --length 5", "this game's words have 5. To change the game, add --length 6."),
        ("fit slate:bbbbb planet:bbbbbb", "Row 2, PLANET, has 6 letters"),
        ("fit" + " fuzzy:bbbbb" * 7, "To change the game, add --tries 8."),
        ("check planet", "add --length 6"),
        ("fit --green _o_en_", "add --length 6"),
        ("words --answers - --past -", "Only one FILE can come from standard input."),
        ("fit sueño:bbbbb", "has Ñ, which is not in A to Z or in this game's word lists"),
        ("fit --length 12", "invalid choice"),
        ("fit --tries 21", "1 to 20 tries"),
    ],
)
def test_the_command_says_how_to_change_the_game(command, line, told):
    assert command(line) == 2
    assert told in command.told


def test_rows_may_be_quoted_together_but_an_empty_one_is_refused(capsys):
    assert main(["words", " ".join(BOARD)]) == 0
    assert capsys.readouterr().out.split() == ["MOCHA", "100%"]
    assert main(["words", ""]) == 2


def test_commas_separate_the_clues_of_guess_the_word_too(command):
    assert command("master next terminal.txt rambo:1,brick:0")["candidates"] == ["tanks"]


def test_too_many_shapes_to_print_are_counted(command):
    result = command(f"fit atmospheric:{'y' * 11} --limit 1")
    assert (len(result["shapes"]), result["shape_count"]) == (10_000, 14_684_570)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: clutch.score(None, "slate"), "The guess must be a string"),
        (lambda: clutch.score("planet", "slate"), "has 6 letters"),
        (lambda: clutch.arrangements(5), "clues must be rows"),
        (lambda: clutch.arrangements(None), "clues must be rows"),
        (lambda: clutch.arrangements(b"slate:bbybb"), "not the bytes"),
        (lambda: clutch.arrangements([5]), "A row must be like"),
        (lambda: clutch.arrangements([("slate", 100)]), "marks of a row must be like"),
        (lambda: clutch.arrangements([("slate", [0, 0, 3, 0, 0])]), 'has the mark "3"'),
        (lambda: clutch.arrangements([("slate", [0, 0, -1, 0, 0])]), "A mark must be"),
        (lambda: clutch.arrangements([("slate", [True] * 5)]), "A mark must be"),
        (lambda: clutch.arrangements([("slate", [0.0] * 5)]), "marks of a row must be like"),
        (lambda: clutch.arrangements([("slate", [0, 1])]), "5 letters but 2 marks"),
        (lambda: clutch.arrangements("_o_en"), "is a pattern"),
        (lambda: clutch.known_letters("on"), "a letter and its slot"),
        (lambda: clutch.known_letters("_o_en", "n_____"), "has 6 slots"),
        (lambda: clutch.known_letters(grey="s1"), "only letters"),
        (lambda: clutch.words(clutch.known_letters(yellow="ñ")), "has Ñ"),
        (lambda: clutch.arrangements(order=None), "The order is"),
        (lambda: clutch.arrangements(length="6"), "length must be a whole number"),
        (lambda: clutch.arrangements(length=3), "4 to 11 letters"),
        (lambda: clutch.arrangements("planet:bbbbbb", length=5), "pass length=6"),
        (lambda: clutch.arrangements().page("1", 2), "An offset"),
        (lambda: clutch.arrangements().page(0, -1), "A limit"),
        (lambda: clutch.arrangements()["a"], "whole number or a slice"),
        (lambda: clutch.known_letters(2), "green must be"),
        (lambda: clutch.known_letters([["O", "2"]]), "A slot must be"),
        (lambda: clutch.known_letters("o6"), "pass length=6"),
        (lambda: clutch.known_letters(unguessed=[1]), "must be a string"),
        (lambda: clutch.words(answers=5), "answers must be"),
        (lambda: clutch.words(answers=[5]), "Each of answers"),
        (lambda: clutch.words(answers=[]), "is empty"),
        (lambda: clutch.words(answers="words.txt"), r"pass answers=Path\('words.txt'\)"),
        (lambda: clutch.words(past="past.txt", length=4), "pass past=Path"),
        (lambda: clutch.known_letters("slate:bbybb"), "a letter and its slot"),
        (lambda: clutch.play("mocha", thorough="no"), "True or False"),
        (lambda: clutch.read("slate:bbybb", zero_based="no"), "True or False"),
        (lambda: clutch.known_letters(grey="s", gray="t"), "not both"),
        (lambda: clutch.next_guess(TERMINAL, {"rambo": "1"}), "matches must be a whole number"),
        (lambda: clutch.words(answers={"crane": "9"}), "weight of"),
        (lambda: clutch.words(answers={"crane": -1}), "CRANE has -1"),
        (lambda: clutch.words(answers={"crane": float("nan")}), "CRANE has nan"),
        (lambda: clutch.words(answers={"crane": 10**400}), "CRANE has inf"),
        (lambda: clutch.check_guess(["slate"]), "must be a string"),
        (lambda: clutch.best_guess(seconds="1"), "time limit"),
        (lambda: clutch.best_guess(hard="no"), "True or False"),
        (lambda: clutch.hints(BOARD, left=2), "known letters"),
        (lambda: clutch.play(7), "secrets must be"),
        (lambda: clutch.play("mocha", opener=1), "opener must be"),
        (lambda: clutch.read(7), "text, bytes or a Path"),
        (lambda: clutch.read("missing.png"), "Cannot read missing.png"),
        (lambda: clutch.Master("rambo", TERMINAL).guess(["rambo"]), "A guess is a string"),
        (lambda: clutch.find_secret_word(TERMINAL, None), "guess method"),
        (lambda: clutch.next_guess(TERMINAL, [3]), "A clue must be"),
        (lambda: clutch.solve_list(TERMINAL, strategy=[]), "The strategy is"),
    ],
)
def test_a_wrong_argument_gets_a_sentence(call, cause):
    with pytest.raises(clutch.InputError, match=cause):
        call()


def test_a_clash_on_a_chosen_board_is_not_said_to_be_on_the_first():
    rows = "crane:bbbbb/gbbbb cloud:bbbbb/bbbbb"
    with pytest.raises(clutch.ContradictionError, match=r"^Board 2: C in slot 1"):
        clutch.best_guess(rows)
    with pytest.raises(clutch.ContradictionError, match=r"^C in slot 1"):
        clutch.best_guess(rows, board=2)
