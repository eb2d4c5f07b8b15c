/** The Guess the Word screen. */

import { html, nothing } from "lit-html";
import { switchMode } from "../../state/master.js";
import { openDialog } from "../../state/ui.js";
import { notes } from "../messages.js";
import { choices } from "../parts.js";
import { codeView } from "./code.js";
import { compareView } from "./compare.js";
import { newButton } from "./list.js";
import { playView } from "./play.js";
import { solveView } from "./solve.js";

const MODES = { solve: "Solve", play: "Play", compare: "Compare", code: "My code" };
const VIEWS = { solve: solveView, play: playView, compare: compareView, code: codeView };

/** @param {import("../../main.js").App} app */
export function masterGame(app) {
  const { doc, send } = app;
  const { mode, solve } = doc.master;
  const playTools = mode === "play" && doc.master.play && newButton("New game", () => send(openDialog("deal")));
  const hasDock = mode === "solve" ? solve.words.length > 0 || doc.master.typing : mode === "play" && doc.master.play;
  return html`<main class="master" ?data-docked=${hasDock}>
    <div class="toolbar">
      ${choices("Mode", MODES, mode, (choice) => send(switchMode(choice)))}
      ${playTools || nothing}
    </div>
    ${VIEWS[mode](app)}
    ${notes(app)}
  </main>`;
}
