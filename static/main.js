/** Wiring: state, Python and the browser's events, joined to the views. */

import { watchBackButton } from "./effects/back-button.js";
import { importFile, watchPasteAndDrop } from "./effects/importing.js";
import { watchKeys } from "./effects/keys.js";
import { timeOuts } from "./effects/time-outs.js";
import { openLink } from "./links.js";
import { Offline, takeShared } from "./offline.js";
import { Solver } from "./python/solver.js";
import { fitQuery, otherQueries } from "./queries.js";
import { Store } from "./state/store.js";
import { say } from "./state/ui.js";
import { Saves } from "./storage.js";
import { draw } from "./views/page.js";

/**
 * What every view and effect is given. `doc` and `ui` are always the current ones.
 * @typedef {typeof app} App
 */

let refreshQueued = false;
const solver = new Solver(queueRefresh);
const offline = new Offline(queueRefresh);
const store = new Store(new Saves(), queueRefresh);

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
  send: store.send.bind(store),
  undo: store.undo.bind(store),
  refresh: queueRefresh,
  solver,
  offline,
};

const syncBackButton = watchBackButton(app);
const syncTimeOuts = timeOuts(app);

function queueRefresh() {
  if (refreshQueued) return;
  refreshQueued = true;
  queueMicrotask(refresh);
}

function refresh() {
  refreshQueued = false;
  solver.want("fit", fitQuery(store.state));
  const queries = otherQueries(store.state, solver.answer("fit"));
  solver.wantOnly(["fit", ...Object.keys(queries)]);
  for (const [name, query] of Object.entries(queries)) solver.want(name, query);
  draw(app);
  syncBackButton();
  syncTimeOuts();
  // A release whose solver cannot start must still be able to take an update.
  if (solver.status.state === "ready" || !offline.isNew) offline.start();
  if (offline.isNew && offline.state === "ready" && !app.ui.toast) {
    offline.isNew = false;
    app.send(say("Ready to use offline."));
  }
}

function followLink() {
  const { hash } = location;
  if (hash === "#shared") takeShared().then((content) => content && importFile(app, content));
  else if (hash.includes("=")) app.send(openLink(hash));
  else return;
  // Otherwise a reload would open the link again, over whatever was typed since.
  history.replaceState(null, "", location.pathname + location.search);
}

function catchUp() {
  store.catchUp();
  queueRefresh();
}

watchKeys(app);
watchPasteAndDrop(app);
addEventListener("hashchange", followLink);
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", queueRefresh);
followLink();
refresh();
