/** Puts Python's drawing on screen, and fills the islands in it that are the shell's to draw. */

import { board, isCrowded, prompt } from "../board/board.js";
import { keyboard } from "../board/keyboard.js";
import { listAt } from "../list/endless-list.js";
import { followNews, patchChildren, patchPage, setStyles } from "./patch.js";
import { notices, offlineState, status, waiting } from "./status.js";

/** @typedef {import("../main.js").App} App */

/** @type {Record<string, (app: App, facts: any) => Node[]>} */
const ISLANDS = {
  board: (app, facts) => board(app.store.state, facts),
  prompt: (app) => prompt(app.store.state),
  keyboard: (app, facts) => keyboard(app.store.state, facts),
  status,
  waiting,
  notices,
  offline: offlineState,
};

const root = document.documentElement;
/** @type {WeakMap<Element, unknown[]>} What the board and the keyboard were last drawn from. */
const sources = new WeakMap();
let shownHtml = "";
let cursorPlace = "";

/** @param {App} app */
export function paint(app) {
  const { store, drawing, python, offline } = app;
  const { screen, looks, settings } = store.state;
  if (drawing.html && drawing.html !== shownHtml) patchPage(drawing.html);
  shownHtml = drawing.html;
  for (const island of document.querySelectorAll("[data-shell]")) paintIsland(app, /** @type {HTMLElement} */ (island));
  setStyles(document.body);
  for (const [name, steps] of Object.entries({ undo: store.shown.done, redo: store.shown.undone })) {
    const canCancel = name === "undo" && store.waitingFor && python.status.state !== "ready";
    document.querySelector(`[data-testid=${name}]`)?.toggleAttribute("disabled", !steps.length && !canCancel);
  }
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  if (screen.sheet && dialog.firstElementChild && !dialog.open) dialog.showModal();
  if (!screen.sheet && dialog.open) dialog.close();
  dispatchEvent(new CustomEvent("looks", { detail: looks ?? settings }));
  Object.assign(root.dataset, {
    start: "done",
    screen: screen.reading ? "reading" : "entering",
    python: python.status.state === "ready" && !drawing.hasCaughtUp ? "loading" : python.status.state,
    offline: offline.state,
  });
  root.toggleAttribute("data-crowded", isCrowded(store.state));
  root.toggleAttribute("data-stale", drawing.isStale);
  root.toggleAttribute("data-fault", Boolean(app.fault.text));
  root.toggleAttribute("data-busy", Boolean(drawing.isBusy || store.waitingFor));
  document.querySelector(".results")?.setAttribute("aria-busy", String(drawing.isStale));
  followNews();
  followTyping(store.state);
}

/** @type {(app: App, island: HTMLElement) => void} */
function paintIsland(app, island) {
  const { shell: name = "", facts = "{}" } = island.dataset;
  const { state } = app.store;
  if (name === "list") return listAt(island, app).show(facts);
  if (name === "board" || name === "keyboard") {
    const now = [name, facts, state[state.open], state.keyboard, JSON.stringify(state.screen.keys)];
    if (island.firstChild && sources.get(island)?.every((each, index) => each === now[index])) return;
    sources.set(island, now);
  }
  if (name in ISLANDS) patchChildren(island, ISLANDS[name](app, JSON.parse(facts)));
}

/**
 * A board of many rows scrolls, and its last row is the one that matters.
 * @param {import("../state/parts.js").State} state
 */
function followTyping(state) {
  const game = state[state.open];
  const rows = document.querySelector(".rows");
  // These set the room that it has. Measuring that would cost every tap a layout.
  const room = [state.screen.reading, innerHeight, Boolean(document.querySelector(".glance"))];
  const place = [game?.board, game?.rows?.length, game?.rows?.at?.(-1)?.word, ...room].join();
  if (place !== cursorPlace && rows && !state.screen.keys) rows.scrollTop = rows.scrollHeight;
  cursorPlace = rows ? place : "";
}
