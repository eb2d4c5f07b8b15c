"""What a hint's sentence claims, read from its words alone."""

import re


def read_back(sentence, board):
    """As the player does: the least chance that it promises, and a test of whether a word bears it out."""
    hedge = re.search("almost surely |probably |$", sentence)[0]
    claim = sentence.replace(hedge, "").removesuffix(", not counting y")
    least = {"": 1, "almost surely ": 0.95, "probably ": 0.75}[hedge]

    def vowels(letters):
        return sum(letter in "aäeiou" for letter in letters)

    found = vowels("".join(letter * copies for letter, copies in board.constraint.least.items()))
    named = re.split(", | or ", re.sub("^.*?(with|ends in|line up as|letter is) | in it$", "", claim))
    tests = {
        "a letter repeats": lambda word: len(set(word)) < len(word),
        "no letter repeats": lambda word: len(set(word)) == len(word),
        "it has no vowels left to find": lambda word: vowels(word) == found,
        "it is low on vowels: just one": lambda word: vowels(word) == 1,
        r"it has \d vowels": lambda word: vowels(word) == int(claim[7]),
        "try a word with .+": lambda word: any(letter in word for letter in named),
        "your letters line up as .+": lambda word: any(
            re.match(each.replace("_", "."), word) for each in named
        ),
        "it starts with .+": lambda word: word[0] in named,
        "it ends in .+": lambda word: word[-1] in named,
        r"its \w+ letter is .+": lambda word: word[int(re.search(r"\d+", claim)[0]) - 1] in named,
    }
    [test] = [test for pattern, test in tests.items() if re.fullmatch(pattern, claim)]
    return 0 if claim.startswith("try") else least, test
