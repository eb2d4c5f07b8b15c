/** What the shell says for itself: toasts, what a tap is waiting for, notices, and why Python is not running. */

import { today } from "../python/python.js";
import { button, element, iconButton, progressBar } from "./elements.js";

/** @typedef {import("../main.js").App} App */

const [START_FRESH, KEEP] = ["wordle.playing.new_game", "wordle.playing.keep_game"];

const OFFLINE = {
  ready: "Ready to use offline.",
  preparing: "Getting ready for offline use…",
  interrupted: "Not yet saved for offline use. Clutch will try again.",
  unavailable: "This browser is not keeping Clutch for offline use.",
};

/** @type {(text: string, ...others: (Node | string)[]) => Node[]} */
const toast = (text, ...others) => [element("div", { class: "toast" }, element("p", {}, text), ...others)];

/** @param {App} app */
export function status({ store, python, task, fault }) {
  const [{ state, progress }, waiting, said] = [python.status, store.waitingFor, store.state.screen.toast];
  const cancel = waiting?.isNeeded ? "" : button("Cancel", "cancel", null, "quiet small");
  if (waiting && state !== "ready") {
    const awaited = state === "failed" ? "is running" : progress === undefined ? "has started" : "has downloaded";
    const text = `${waiting.label ?? "That"} will follow as soon as the solver ${awaited}.`;
    return toast(text, progressBar("Loading the solver", progress), cancel);
  }
  if (task.label) return toast(task.label, progressBar(task.label, task.progress), cancel);
  if (fault.text) return toast(fault.text, button("Try again", "retry", null, "quiet small"));
  return said ? toast(said.text, said.undo ? button("Undo", "undo", null, "quiet small") : "") : [];
}

/**
 * Takes the place of results that are out of date.
 * @param {App} app
 */
export function waiting({ python }) {
  const { state, progress, message } = python.status;
  if (state === "ready") return [];
  if (state === "failed") {
    const text = element("p", {}, `${message} Everything you entered is safe.`);
    return [element("div", { class: "explained", role: "alert" }, text, button("Try again", "retry", null, "primary"))];
  }
  const isDownloading = typeof progress === "number";
  const text = isDownloading
    ? "Downloading the solver, just this once. You can type meanwhile."
    : "Starting the solver…";
  return [element("div", { class: "explained" }, element("p", {}, text), progressBar("Loading the solver", progress))];
}

/** @type {(text: string, ...others: (Node | string)[]) => Node} */
const banner = (text, ...others) =>
  element("aside", { class: "banner", "aria-label": text }, element("p", { role: "status" }, text), ...others);

/** @param {App} app */
export function notices({ notices: waiting, offline, store }) {
  const shown = waiting.map(({ text, unreadable }, index) =>
    banner(
      text,
      unreadable ? button("Save it", "saveUnreadable", index, "quiet") : "",
      iconButton("close", "Dismiss", "dismiss", index),
    ),
  );
  if (offline.hasUpdate) shown.push(banner("A new version is ready.", button("Update", "update", null, "quiet")));
  return [...shown, ...earlierDay(store)];
}

/**
 * The player must know before typing, which does not wait for Python.
 * @param {App["store"]} store
 */
function earlierDay({ state: { open, wordle }, waitingFor }) {
  const isBegun = open === "wordle" && wordle?.day && (wordle.rows?.length || wordle.entry === "known");
  const isAnswered = [START_FRESH, KEEP].includes(waitingFor?.action.name ?? "");
  if (!isBegun || isAnswered || wordle.day >= today() || wordle.kept >= today()) return [];
  return [
    banner(
      "This board is from an earlier day.",
      button("Start fresh", "act", START_FRESH, "quiet"),
      iconButton("close", "Keep it", "act", KEEP),
    ),
  ];
}

/** @param {App} app */
export const offlineState = ({ offline }) => [document.createTextNode(OFFLINE[offline.state])];
