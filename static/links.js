/** Links to a board or a game. docs/formats.md describes them. */

import { fullRows, isBlank, MAX_ROWS, positionOf, rowText } from "./state/document.js";
import { setSettings, startBoard, startPlay, switchGame } from "./state/games.js";
import { isKnown, isPlay } from "./state/schema.js";
import { same } from "./state/store.js";
import { say, show } from "./state/ui.js";

/**
 * @typedef {import("./state/store.js").Action} Action
 * @typedef {import("./state/document.js").Board} Board
 */

const DAMAGED = "it is cut short or damaged.";

class LinkError extends Error {}

/** @param {import("./state/document.js").Doc} doc */
export function boardLink({ board, settings }) {
  const clues = board.entry === "known" ? { known: board.known } : { rows: fullRows(board).map(rowText).join() };
  return linkTo({ ...clues, hard: settings.hard });
}

/** @param {import("./state/document.js").Play} play */
export const playLink = ({ words, secret, allowed }) =>
  linkTo({ words: words.join(), secret: words.indexOf(secret), allowed });

/** @param {object} content */
function linkTo(content) {
  const encoded = btoa(JSON.stringify(content)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#share=1.${encoded}`, location.href).href;
}

/**
 * What opening a link does. A broken one only says what is wrong with it.
 * @param {string} hash
 * @returns {Action}
 */
export function openLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const [rows, share] = [fields.get("rows"), fields.get("share")];
  try {
    if (rows !== null) return openBoard({ rows: rowsIn(rows) });
    if (share !== null) return openShared(decoded(share));
    throw new LinkError("it should start with #rows= or #share=.");
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return show({ notice: { text: `That link could not be opened: ${error.message}` } });
  }
}

/** @param {string} share */
function decoded(share) {
  const [version, encoded] = share.split(".");
  if (Number(version) > 1) throw new LinkError("it needs a newer version of Clutch.");
  try {
    return JSON.parse(atob(encoded.replaceAll("-", "+").replaceAll("_", "/"))) ?? {};
  } catch {
    throw new LinkError(DAMAGED);
  }
}

/** @type {(content: any) => Action} */
function openShared({ rows, known, hard, words, secret, allowed }) {
  if (typeof rows === "string") return openBoard({ rows: rowsIn(rows) }, hard === true);
  if (isKnown(known)) return openBoard({ entry: "known", known }, hard === true);
  const list = typeof words === "string" ? words.split(",") : [];
  const play = { words: list, secret: list[Number.isInteger(secret) ? secret : -1], allowed, guesses: [] };
  if (!isPlay(play)) throw new LinkError(DAMAGED);
  return (state) => {
    const current = state.doc.master.play;
    startPlay(current && same({ ...current, guesses: [] }, play) ? current : play)(state);
  };
}

/** @type {(parts: Partial<Board>, hard?: boolean) => Action} */
const openBoard = (parts, hard) => (state) => {
  const { board, settings } = state.doc;
  const notes = [];
  if (positionOf(board) === positionOf({ ...board, entry: "guesses", ...parts })) switchGame("wordle")(state);
  else {
    if (!isBlank(board)) notes.push("Your earlier board is in the menu.");
    startBoard(parts)(state);
  }
  if (hard && !settings.hard) {
    setSettings({ hard })(state);
    notes.push("Hard mode is on.");
  }
  if (notes.length) say(notes.join(" "), !isBlank(board))(state);
};

/** @param {string} text */
function rowsIn(text) {
  const rows = text
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean);
  if (rows.length > MAX_ROWS) throw new LinkError(`it has ${rows.length} rows, and a board has at most six.`);
  return rows.map((row, index) => {
    const [word, marks, ...extra] = row.split(":");
    const which = `row ${index + 1}, "${row.slice(0, 24)}",`;
    if (/[^a-z]/.test(word)) throw new LinkError(`the word in ${which} may hold only the letters A to Z.`);
    if (word.length !== 5) throw new LinkError(`the word in ${which} needs five letters.`);
    if (extra.length || !/^[byg]{5}$/.test(marks)) {
      throw new LinkError(`${which} needs a colon and five marks, each b, y or g.`);
    }
    return { word, marks };
  });
}
