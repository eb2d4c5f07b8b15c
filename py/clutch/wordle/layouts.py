"""The usual keyboards of languages that have no built-in words. A short list need not show every letter."""

from clutch.letters import DOTLESS_I, LATIN, script_of

LAYOUTS = {
    "Turkish": ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    "Greek": ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    "Russian": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    "Ukrainian": ("йцукенгшщзхї", "фівапролджє", "ячсмитьбюґ"),
    "Belarusian": ("йцукенгшўзхё", "фывапролджэ", "ячсмітьбю"),
    "Serbian": ("љњертзуиопш", "асдфгхјклчћ", "џцвбнмђж"),
    "Macedonian": ("љњертѕуиопш", "асдфгхјклчќ", "зџцвбнмѓж"),
    "Armenian": ("աբգդեզէըթժ", "իլխծկհձղճմ", "յնշոչպջռսվ", "տրցւփքօֆ"),
    "Georgian": ("ქწერტყუიოპჭ", "ასდფგჰჯკლთღ", "ზხცვბნმშჟძჩ"),
}


def usual_letters(letters: set[str], script: str | None) -> set[str]:
    """Those of the script's keyboard that lacks the fewest of these, if it has one."""
    if script == LATIN and DOTLESS_I not in letters:
        return set()
    keyboards = [set("".join(rows)) for rows in LAYOUTS.values() if script_of(rows[0][0]) == script]
    return min(keyboards, key=lambda keys: len(letters - keys), default=set())
