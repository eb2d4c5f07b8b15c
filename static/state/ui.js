/** What is on screen but not worth saving: the open tab, the cursor, a passing message. */

/**
 * @typedef {"letters" | "hints" | "words" | "best"} Tab
 * @typedef {"menu" | "import" | "export" | "check" | "fixes" | "lists" | "about" | "link" | "deal"} Dialog
 * @typedef {{text: string, undo?: boolean}} Toast
 * @typedef {{text: string, unreadable?: string}} Notice `unreadable` is data that can be saved to a file.
 * @typedef {{source: "english" | "random" | "own", length: number, count: number, allowed: number}} Deal
 *
 * @typedef {object} Ui
 * @property {Tab} tab
 * @property {boolean} folded Whether the keyboard is put away.
 * @property {{row: number, slot: number} | null} editing The letter being corrected.
 * @property {{colour: "green" | "yellow", slot: number} | null} target The Known letters box being filled.
 * @property {number} colouring Counts taps on tiles; back to 0 once the player pauses.
 * @property {string | null} shape
 * @property {number} offset The first arrangement that the list needs.
 * @property {number} wordLimit How many words of a long list are shown.
 * @property {boolean} harder Whether Best guess was asked to search further.
 * @property {boolean} review
 * @property {Dialog | null} dialog
 * @property {string} problem What is wrong with the input in the open dialog.
 * @property {Toast | null} toast
 * @property {Notice | null} notice
 * @property {{label: string, progress?: number, cancel: () => void} | null} task
 * @property {string} draft The text in the Import box.
 * @property {boolean} zeroBased
 * @property {string} link A link to copy by hand, where the clipboard is out of reach.
 * @property {string | null} notices The licence notices, once fetched.
 * @property {string} checkWord
 * @property {boolean} checkFurther
 * @property {string | null} picked The word whose number is being entered.
 * @property {string} filter
 * @property {boolean} worstCases
 * @property {boolean} playHint
 * @property {Deal} deal
 * @property {{source: "solve" | "play", stopped: boolean, strategy: string, secret: string, step: number}} compare
 */

/** @typedef {import("./store.js").Action} Action */

export const WORDS_AT_A_TIME = 120;

/** @returns {Ui} */
export const blankUi = () => ({
  tab: "letters",
  folded: false,
  editing: null,
  target: null,
  colouring: 0,
  shape: null,
  offset: 0,
  wordLimit: WORDS_AT_A_TIME,
  harder: false,
  review: false,
  dialog: null,
  problem: "",
  toast: null,
  notice: null,
  task: null,
  draft: "",
  zeroBased: false,
  link: "",
  notices: null,
  checkWord: "",
  checkFurther: false,
  picked: null,
  filter: "",
  worstCases: false,
  playHint: false,
  deal: { source: "english", length: 6, count: 20, allowed: 6 },
  compare: { source: "solve", stopped: false, strategy: "optimal", secret: "", step: 1 },
});

/** @type {(changes: Partial<Ui>) => Action} */
export const show =
  (changes) =>
  ({ ui }) => {
    Object.assign(ui, changes);
  };

/** @type {(text: string, undo?: boolean) => Action} */
export const say = (text, undo = false) => show({ toast: { text, undo } });

/**
 * A complaint goes inside the open dialog, which would cover a toast.
 * @type {(text: string) => Action}
 */
export const complain = (text) => (state) => (state.ui.dialog ? show({ problem: text }) : say(text))(state);

/** @type {(dialog: Dialog | null) => Action} */
export const openDialog = (dialog) => show({ dialog, problem: "" });
