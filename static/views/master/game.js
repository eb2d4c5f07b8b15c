/** The Guess the Word screen. */

import { switchMode } from "../../state/master.js";
import { openDialog } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html } from "../lit.js";
import { button, choices, iconButton } from "../parts.js";
import { compareView } from "./compare.js";
import { editList, newList } from "./list.js";
import { playView } from "./play.js";
import { solveView } from "./solve.js";

const MODES = { solve: "Solve", play: "Play", compare: "Compare" };
const VIEWS = { solve: solveView, play: playView, compare: compareView };

/** @param {import("../../main.js").App} app */
export function masterGame(app) {
  const { doc, send } = app;
  const { mode, solve } = doc.master;
  const tools =
    mode === "play"
      ? iconButton("plus", "New game", () => send(openDialog("deal")))
      : [
          solve.words.length
            ? button(html`${icon("edit")}List`, () => editList(app), "quiet")
            : button(html`${icon("import")}Import`, () => editList(app), "quiet"),
          iconButton("plus", "New list", () => newList(app), !solve.words.length),
        ];
  return html`<main class="master">
    <div class="toolbar">${choices("Mode", MODES, mode, (choice) => send(switchMode(choice)))}${tools}</div>
    ${VIEWS[mode](app)}
  </main>`;
}
