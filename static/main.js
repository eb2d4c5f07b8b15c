/** Wiring: state, Python and the browser's events, joined to the views. */

import { watchBackButton } from "./effects/back-button.js";
import { followLink, importFile, watchPasteAndDrop } from "./effects/importing.js";
import { watchKeys } from "./effects/keys.js";
import { recorder, scoring } from "./effects/recording.js";
import { guardSecondTaps } from "./effects/second-taps.js";
import { timeOuts } from "./effects/time-outs.js";
import { History } from "./history.js";
import { Offline, takeShared } from "./offline.js";
import { Solver } from "./python/solver.js";
import { fitQuery, glanceQuery, otherQueries } from "./queries.js";
import { hasSeveral } from "./state/boards.js";
import { Store } from "./state/store.js";
import { say, show } from "./state/ui.js";
import { Saves } from "./storage.js";
import { draw } from "./views/page.js";

/**
 * What every view and effect is given. `doc` and `ui` are always the current ones.
 * @typedef {typeof app} App
 */

// The page has already said what this browser lacks. Stopping here spares it the download.
if (document.documentElement.dataset.start === "old") await new Promise(() => {});

let refreshQueued = false;
const solver = new Solver(queueRefresh);
const offline = new Offline(queueRefresh);
const store = new Store(new Saves(), queueRefresh);
const history = new History((notice) => store.send(show({ notice })));

const app = {
  get doc() {
    return store.state.doc;
  },
  get ui() {
    return store.state.ui;
  },
  get canUndo() {
    return store.canUndo;
  },
  get fit() {
    return standing()?.fit;
  },
  get wonIn() {
    return standing()?.wonIn ?? null;
  },
  get canRedo() {
    return store.canRedo;
  },
  send: store.send.bind(store),
  undo() {
    const before = store.state.doc.wordle;
    store.undo();
    recording.undone(before);
  },
  redo: store.redo.bind(store),
  refresh: queueRefresh,
  solver,
  offline,
  history,
};

const recording = recorder(app);
const syncBackButton = watchBackButton(app);
const syncTimeOuts = timeOuts(app);
const syncSecondTaps = guardSecondTaps();
/** As in layout.css. */
const roomy = matchMedia("(min-width: 48rem) and (min-height: 32.01rem)");
const noteRoom = () => app.send(show({ roomy: roomy.matches }));

/** What fits the chosen board, with the ending of the whole game. */
function standing() {
  const [{ value: fit, stale }, glance] = [solver.answer("fit.fit"), solver.answer("words.glance")];
  if (!fit || !hasSeveral(store.state.doc.wordle)) return fit && { fit, stale, wonIn: fit.solved_in };
  const { ending = null, won_in: wonIn = null } = glance.value ?? {};
  return { fit: { ...fit, ending }, stale: stale || glance.stale || !glance.value, wonIn };
}

function queueRefresh() {
  if (refreshQueued) return;
  refreshQueued = true;
  queueMicrotask(refresh);
}

function refresh() {
  refreshQueued = false;
  const first = { "fit.fit": fitQuery(store.state), "words.glance": glanceQuery(store.state) };
  // The other questions depend on whether these answers still stand.
  solver.want("fit.fit", first["fit.fit"]);
  solver.want("words.glance", first["words.glance"]);
  const { fit, stale, wonIn } = standing() ?? {};
  // A game that clashes is being mended, and stays in the history meanwhile.
  if (fit && !stale && !fit.conflict) recording.follow(fit.ending, wonIn ?? null);
  const assess = scoring(app); // A score that has just arrived changes the history, and so the other questions.
  solver.wantOnly({ ...first, ...otherQueries(store.state, history.games, fit), "history.assess": assess });
  draw(app);
  syncSecondTaps();
  syncBackButton();
  syncTimeOuts();
  // A release whose solver cannot start must still be able to take an update.
  if (solver.status.state === "ready" || (solver.status.state === "failed" && !offline.isNew)) offline.start();
  if (offline.isNew && offline.state === "ready" && !app.ui.toast) {
    offline.isNew = false;
    app.send(say("Ready to use offline."));
  }
}

function followAddress() {
  const { hash } = location;
  if (hash === "#shared") takeShared().then((content) => content && importFile(app, content));
  else if (hash.includes("=")) followLink(app, hash);
  else return;
  // Otherwise a reload would open the link again, over whatever was typed since.
  window.history.replaceState(null, "", location.pathname + location.search);
}

function catchUp() {
  store.catchUp();
  history.catchUp();
  queueRefresh();
}

watchKeys(app);
watchPasteAndDrop(app);
addEventListener("hashchange", followAddress);
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
roomy.addEventListener("change", noteRoom);
history.catchUp();
noteRoom();
followAddress();
refresh();
