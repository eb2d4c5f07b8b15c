/** What typing needs of each language before Python is up. A test holds it to Python's `languages.py`. */

/** @typedef {{name: string, keys: string[], longest: number, respellings?: Record<string, string>, note?: string}} Language */

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/** @type {Record<string, string>} */
const LIGATURES = { ß: "ss", œ: "oe", æ: "ae" };

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  en: { name: "English", keys: QWERTY, longest: 11 },
  es: { name: "Spanish", keys: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"], longest: 8, respellings: { ñ: "ñ" } },
  fr: { name: "French", keys: ["azertyuiop", "qsdfghjklm", "wxcvbn"], longest: 8 },
  pt: { name: "Portuguese", keys: QWERTY, longest: 8 },
  de: {
    name: "German",
    keys: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
    longest: 8,
    respellings: { ä: "ae", ö: "oe", ü: "ue" },
    note: "Ä, Ö, Ü and ß are AE, OE, UE and SS",
  },
};

/**
 * In lower case. Where there is a dotless i, I is its capital. Greek has one sigma and no accents.
 * @type {(key: string, alphabet: string) => string}
 */
export function small(key, alphabet) {
  if (key === "I" && alphabet.includes("ı")) return "ı";
  const letter = key.toLowerCase().replace("ς", "σ");
  return /[İ\p{sc=Greek}]/u.test(key) ? letter.normalize("NFD")[0] : letter;
}

/**
 * The letter or letters that a key stands for in the language's game.
 * @type {(key: string, language: string) => string}
 */
export function folded(key, language) {
  if (language === "en") return key;
  return LANGUAGES[language].respellings?.[key] ?? LIGATURES[key] ?? key.normalize("NFD")[0];
}
