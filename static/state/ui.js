/** What is on screen but not worth saving: the open tab, the cursor, a passing message. */

/**
 * @typedef {"fits" | "hints" | "words" | "best"} Tab
 * @typedef {"menu" | "game" | "import" | "export" | "check" | "fixes" | "lists" | "past" | "answer" | "history"
 *   | "about" | "link" | "deal"} Dialog
 * @typedef {{text: string, undo?: boolean}} Toast
 * @typedef {{text: string, unreadable?: string, passing?: boolean}} Notice `unreadable` is data that can be saved
 *   to a file. A passing one goes with the next step.
 * @typedef {{kind: "green" | "yellow" | "out" | "unguessed", slot: number}} Field
 * @typedef {import("../python/messages.js").StepsRequest["strategy"]} Strategy
 * @typedef {{source: import("./document.js").Source, length: number, size: number, allowed: number}} Deal
 *
 * @typedef {object} Ui
 * @property {Tab} tab
 * @property {"typing" | "entering" | "reading"} screen Typing gives way to reading when the game ends.
 * @property {boolean} roomy Whether the screen has room for entering and reading at once.
 * @property {{row: number, slot: number, last: number, erased: boolean, awaits?: string} | null} editing The letters
 *   being corrected. `awaits` is the one letter that would finish a swap; any other ends the correction.
 * @property {{index: number, word: string, marks: string} | null} erased The coloured row that Erase began on.
 * @property {string | null} mended A word whose first letter was just corrected. The player may go on to retype it.
 * @property {Field} field The part of Known letters that the keys fill.
 * @property {number} colouring Counts taps on tiles; back to 0 once the player pauses.
 * @property {number | null} pencilSlot The slot that a letter is being chosen for.
 * @property {{listing: string, offset: string} | null} page The first arrangement that the named list needs.
 * @property {number} shapeLimit How many shapes are shown.
 * @property {Partial<import("./document.js").Rules>} rules Those picked for a new game, until it is confirmed.
 * @property {number} wordLimit How many words of a long list are shown.
 * @property {boolean} harder Whether Best guess was asked to search further.
 * @property {boolean} review
 * @property {number | null} openTurn The reviewed turn whose words are listed.
 * @property {boolean} meanings Whether words are listed with their meanings.
 * @property {{kind: string | null, limit: number, deleted: import("./history.js").Entry[]}} history The games shown.
 * @property {Dialog | null} dialog
 * @property {string} problem What is wrong with the input in the open dialog.
 * @property {string} note What the open dialog has to say of input that it took.
 * @property {Toast | null} toast
 * @property {Notice | null} notice
 * @property {{label: string, progress?: number, cancel: () => void} | null} task
 * @property {string} draft The text in the Import box.
 * @property {string} pastDraft
 * @property {string} answerDraft
 * @property {import("../python/messages.js").Colourings | null} colourings To confirm, when the answer seems a slip.
 * @property {import("./palettes.js").Palettes | null} palettes
 * @property {boolean} zeroBased
 * @property {string} link A link to copy by hand, where the clipboard is out of reach.
 * @property {string | null} notices The licence notices, once fetched.
 * @property {string} checkWord
 * @property {boolean} checkFurther
 * @property {string | null} picked The word whose number is being entered.
 * @property {string} filter
 * @property {boolean} onlyPossible Whether a long list hides the words that are ruled out.
 * @property {boolean} worstCases
 * @property {boolean} playHint
 * @property {Deal} deal
 * @property {boolean} typingCode A run of typing is one step to undo.
 * @property {import("./code.js").Run | null} run
 * @property {{source: "solve" | "play", stopped: boolean, strategy: Strategy, secret: string, step: number,
 *   moves?: number}} compare `moves` counts the player's moves through the steps, which the screen follows.
 */

/** @typedef {import("./store.js").Action} Action */

/** @type {Field} */
export const FIRST_FIELD = { kind: "green", slot: 0 };
export const SHAPES_AT_A_TIME = 120;
export const WORDS_AT_A_TIME = 120;
export const GAMES_AT_A_TIME = 30;

/** @returns {Ui} */
export const blankUi = () => ({
  tab: "fits",
  screen: "typing",
  roomy: false,
  editing: null,
  erased: null,
  mended: null,
  field: { ...FIRST_FIELD },
  colouring: 0,
  pencilSlot: null,
  page: null,
  shapeLimit: SHAPES_AT_A_TIME,
  rules: {},
  wordLimit: WORDS_AT_A_TIME,
  harder: false,
  review: false,
  openTurn: null,
  meanings: false,
  history: { kind: null, limit: GAMES_AT_A_TIME, deleted: [] },
  dialog: null,
  problem: "",
  note: "",
  toast: null,
  notice: null,
  task: null,
  draft: "",
  pastDraft: "",
  answerDraft: "",
  colourings: null,
  palettes: null,
  zeroBased: false,
  link: "",
  notices: null,
  checkWord: "",
  checkFurther: false,
  picked: null,
  filter: "",
  onlyPossible: true,
  worstCases: false,
  playHint: false,
  typingCode: false,
  run: null,
  deal: { source: "english", length: 6, size: 20, allowed: 6 },
  compare: { source: "solve", stopped: false, strategy: "optimal", secret: "", step: 1 },
});

/** @type {(changes: Partial<Ui>) => Action} */
export const show =
  (changes) =>
  ({ ui }) => {
    Object.assign(ui, changes);
  };

/** @type {Action} */
export const enterBoard = ({ ui }) => {
  Object.assign(ui, { screen: "typing" }, !ui.roomy && { tab: "fits" });
};

/**
 * The player asks for the board, so it stays open even if the game is over.
 * @type {Action}
 */
export const openBoard = (state) => {
  enterBoard(state);
  state.ui.screen = "entering";
};

/** @type {(text: string, undo?: boolean) => Action} */
export const say = (text, undo = false) => show({ toast: { text, undo } });

/**
 * A complaint goes inside the open dialog, which would cover a toast.
 * @type {(text: string) => Action}
 */
export const complain = (text) => (state) => (state.ui.dialog ? show({ problem: text }) : say(text))(state);

/** @type {(dialog: Dialog | null) => Action} */
export const openDialog = (dialog) =>
  show({ dialog, editing: null, problem: "", note: "", rules: {}, colourings: null, history: blankUi().history });
