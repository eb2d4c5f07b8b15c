"""Solutions to Guess the Word, as players write them."""

from textwrap import indent

FIRST = """\
class Solution:
    def findSecretWord(self, words: List[str], master: 'Master') -> None:
        while words:
            guess = words[0]
            reply = master.guess(guess)
            if reply == len(guess):
                return
            words = [word for word in words if sum(map(eq, word, guess)) == reply]
"""
RANDOM = FIRST.replace("words[0]", "random.choice(words)")
MINIMAX = FIRST.replace(
    "words[0]", "min(words, key=lambda a: max(Counter(sum(map(eq, a, b)) for b in words).values()))"
)
PROBING = """\
def findSecretWord(words, master):
    def shared(a, b):
        return sum(map(eq, a, b))

    left = words
    while True:
        guess = min(left + words, key=lambda a: max(Counter(shared(a, b) for b in left).values()))
        reply = master.guess(guess)
        if reply == len(guess):
            return
        left = [word for word in left if shared(word, guess) == reply]
"""
JAVA = "class Solution {\n    public void findSecretWord(String[] words, Master master) {\n    }\n}\n"

TRAP = ["aaaaaa", "bbbbbb", "cccccc", "dddddd", "eeeeee", "ccdeee"]
"""Three guesses are enough, if the last word is used as a probe."""


def doing(body):
    """Its first statement is on line 2."""
    return f"def findSecretWord(words, master):\n{indent(body, '    ')}\n"


FIRST_IN = {
    "C++": """\
/**
 * // This is the Master's API interface.
 * class Master { public: int guess(string word); };
 */
class Solution {
public:
    void findSecretWord(vector<string>& words, Master& master) {
        /* start */
        while (!words.empty()) {
            string guess = words[0];
            int reply = master.guess(guess);
            if (reply == guess.size()) return;
            erase_if(words, [&](const string& word) {
                return inner_product(word.begin(), word.end(), guess.begin(), 0, plus(), equal_to()) != reply;
            });
        }
    }
};
""",
    "Java": """\
/**
 * // This is the Master's API interface.
 * interface Master { public int guess(String word) {} }
 */
class Solution {
    static int games;
    public void findSecretWord(String[] list, Master master) {
        /* start */
        List<String> words = new ArrayList<>(Arrays.asList(list));
        while (!words.isEmpty()) {
            String guess = words.get(0);
            int reply = master.guess(guess);
            if (reply == guess.length()) return;
            words.removeIf(word -> reply != IntStream.range(0, word.length())
                .filter(slot -> word.charAt(slot) == guess.charAt(slot)).count());
        }
    }
}
""",
    "JavaScript": """\
/**
 * // This is the master's API interface.
 * @param {string[]} words
 * @param {Master} master
 * @return {void}
 */
var findSecretWord = function(words, master) {
    /* start */
    while (words.length) {
        const guess = words[0];
        const reply = master.guess(guess);
        if (reply === guess.length) return;
        words = words.filter(word => [...word].filter((c, slot) => c === guess[slot]).length === reply);
    }
};
""",
    "PHP": """\
class Solution {
    /**
     * @param String[] $words
     * @param Master $master
     * @return NULL
     */
    function findSecretWord($words, $master) {
        /* start */
        while ($words) {
            $guess = $words[0];
            $reply = $master->guess($guess);
            if ($reply == strlen($guess)) return;
            $fits = fn($word) => count(array_intersect_assoc(str_split($word), str_split($guess))) == $reply;
            $words = array_values(array_filter($words, $fits));
        }
    }
}
""",
}
"""Each guesses the first word that is still possible. Line 8 of each is free for a statement."""


def starting_with(statement, language):
    return FIRST_IN[language].replace("/* start */", statement)
