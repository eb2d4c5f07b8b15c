/** Wiring: the browser's events go into one queue, and whatever comes out is saved and painted. */

import { Offline, takeShared } from "./offline.js";
import { watchBackButton } from "./page/back-button.js";
import { COMMANDS } from "./page/commands.js";
import { Drawing } from "./page/drawing.js";
import { watchEditor } from "./page/editor.js";
import { watchEvents } from "./page/events.js";
import { paint } from "./page/painting.js";
import { guardSecondTaps } from "./page/second-taps.js";
import { Task } from "./page/tasks.js";
import { upload, watchUploads } from "./page/uploads.js";
import { Python } from "./python/python.js";
import { changed, documentText, historyText } from "./state/parts.js";
import { Saving, UPDATED } from "./state/saving.js";
import { Store, showing } from "./state/store.js";

/**
 * @typedef {import("./state/parts.js").State} State
 * @typedef {import("./state/store.js").Input} Input
 */

// The page has already said what this browser lacks. Stopping here spares it the download.
if (document.documentElement.dataset.start === "old") await new Promise(() => {});

const TOAST_MS = { least: 2500, perCharacter: 60, toUndo: 2500 };

/** What the build has drawn and worked out beforehand: see `clutch/page/first_visit.py`. */
const firstVisit = JSON.parse(document.getElementById("first-visit")?.textContent ?? "");

/** @param {State} state */
const isUntouched = (state) =>
  documentText(state) === documentText(firstVisit.state) && historyText(state) === historyText(firstVisit.state);

export class App {
  /** @type {import("./state/storage.js").Notice[]} */
  notices = [];
  /** Why the last drawing failed, if it did. */
  fault = { text: "" };
  /** Whether the last change came from another tab. */
  isFollowing = false;
  #isQueued = false;
  #toast = { shown: undefined, timer: 0 };
  #saving = new Saving(firstVisit.state, (notice) => {
    if (!this.notices.some(({ text }) => text === notice.text)) this.notices.push(notice);
  });
  python = new Python(() => this.refresh());
  offline = new Offline(() => this.refresh());
  /** @type {Task} */
  task = new Task(this);
  /** @type {Store} */
  store = new Store(this.#saving.open(), {
    perform: (state, request, signal) => this.#perform(state, request, signal),
    onChange: () => this.refresh(),
    onEffect: (name, argument) => COMMANDS[name](this, argument),
  });
  /** @type {Drawing} */
  drawing = new Drawing(this, this.store.state, isUntouched(this.store.state));
  #afterPainting = [watchBackButton(this), guardSecondTaps()];

  /** @param {Input} input */
  send(input) {
    const wasBehind = this.catchUp();
    this.isFollowing = false;
    this.store.send(input);
    if (wasBehind) this.store.send(showing({ toast: { text: UPDATED } }));
  }

  undo() {
    this.catchUp();
    this.isFollowing = false;
    this.store.undo({ cancels: this.python.status.state !== "ready" || Boolean(this.task.label) });
  }

  /** @returns {boolean} Whether another tab had saved meanwhile. */
  catchUp() {
    const news = this.#saving.newsFromElsewhere();
    if (!news) return false;
    this.isFollowing = true;
    this.store.send(news);
    return true;
  }

  /** @param {"document" | "history"} which */
  setAside(which) {
    const [without, { lastSound }] = [this.#saving.setAside(which), this.drawing];
    // Damage during a visit costs only the changes since. That state is tried once, in case it is damaged too.
    this.drawing.lastSound = null;
    this.store.reset(lastSound ?? without);
  }

  retry() {
    this.python.retry();
    this.fault.text = "";
    this.drawing.again();
    this.refresh();
  }

  refresh() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      this.drawing.follow();
      this.#saving.save(this.store.state);
      this.#keepOffline();
      paint(this);
      for (const step of this.#afterPainting) step();
      this.#timeToast();
    });
  }

  /** @type {import("./state/store.js").Perform} */
  async #perform(state, { action, upload }, signal) {
    const isKnown = (/** @type {any} */ tap) => JSON.stringify(tap.action) === JSON.stringify(action);
    const known = this.python.status.state !== "ready" && isUntouched(state) && firstVisit.taps.find(isKnown);
    if (known) {
      this.drawing.show(known.html, changed(state, known.changes));
      return known;
    }
    return this.task.shownDuring(upload ? "Reading…" : "Working…", async (onProgress) => {
      const { facts, bytes } = (await upload) ?? {};
      const onReply = (/** @type {any} */ { progress }) => progress && onProgress(progress);
      const outcome = await this.python.ask({ kind: "act", action, upload: facts }, state, { signal, onReply, bytes });
      if (outcome.unreadable) this.setAside(outcome.unreadable);
      return outcome;
    });
  }

  #keepOffline() {
    const [{ state }, { offline, store }] = [this.python.status, this];
    // A release whose solver cannot start must still be able to take an update.
    if (state === "ready" || (state === "failed" && !offline.isNew)) offline.keep(store.state.keyboard.language);
    if (offline.isNew && offline.state === "ready" && !store.state.screen.toast && !store.waitingFor) {
      offline.isNew = false;
      store.send(showing({ toast: { text: "Ready to use offline." } }));
    }
  }

  #timeToast() {
    const { toast } = this.store.state.screen;
    if (toast === this.#toast.shown) return;
    clearTimeout(this.#toast.timer);
    const wait = TOAST_MS.least + TOAST_MS.perCharacter * toast?.text.length + (toast?.undo ? TOAST_MS.toUndo : 0);
    /** @type {Input} */
    const expire = (timeline) =>
      timeline.now.screen.toast === toast ? showing({ toast: undefined })(timeline) : timeline;
    this.#toast = { shown: toast, timer: toast ? setTimeout(() => this.store.send(expire), wait) : 0 };
  }
}

const app = new App();

function followAddress() {
  const fragment = location.hash;
  // Otherwise a reload would open the link again, over whatever was typed since.
  const onDone = () =>
    location.hash === fragment && history.replaceState(history.state, "", location.pathname + location.search);
  if (fragment === "#shared") {
    onDone();
    const nothing = showing({
      toast: { text: "Nothing came with that share. Save the picture, then tap Use a screenshot." },
    });
    takeShared().then((content) => (content?.size ? upload(app, content) : app.send(nothing)));
  } else if (/=|^#(fallout|leetcode)/.test(fragment)) {
    const action = { name: "importing.links.follow", arguments: { fragment } };
    app.send(() => ({ action, label: "The link", onDone }));
  }
}

// Typing is made again on the result, so it ends up in the document's present shape.
if (app.store.state.version !== firstVisit.state.version) {
  app.send(() => ({ action: { name: "actions.refresh" }, label: "Your saved games", isNeeded: true }));
}
watchEvents(app);
watchUploads(app);
watchEditor();
addEventListener("hashchange", followAddress);
addEventListener("resize", () => app.refresh());
addEventListener("online", () => app.retry());
addEventListener("storage", () => app.catchUp());
document.addEventListener("visibilitychange", () => {
  app.catchUp();
  app.drawing.again(); // It may be another day by now.
  app.refresh();
});
followAddress();
app.refresh();
