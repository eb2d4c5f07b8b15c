/** What follows from knowing the secret, as with a pasted LeetCode test. */

import { html, nothing } from "lit-html";
import { dropSecret, recount, stepThrough, switchMode } from "../../state/master.js";
import { say } from "../../state/ui.js";
import { answered, button } from "../parts.js";
import "./in-view.js";

/** @typedef {import("../../main.js").App} App */

/** @param {App} app */
const dropButton = ({ send }) =>
  button(
    "Drop the secret",
    () => send(dropSecret, say("Secret dropped. The numbers are yours to enter.", true)),
    "quiet small",
  );

/** @param {App} app */
export function verdictCard(app) {
  const { doc, send, solver } = app;
  const { secret, words } = doc.master.solve;
  const follow = () => send(switchMode("compare"), stepThrough({ source: "solve", strategy: "optimal", secret }));
  const judged = answered(
    app,
    "master.verdict",
    ({ certainty, game }) => html`<h2>${certainty}</h2><p class="soft">${game ?? "Finding the optimal game…"}</p>`,
  );
  const { won = null } = solver.answer("master.verdict").value ?? {};
  return html`<section class="card judged" data-testid="verdict" data-won=${won ?? nothing} aria-label="This test">
    <in-view role="status" about="${secret} ${words.length}">${judged}</in-view>
    <div class="actions">${button("Step through it", follow, "quiet small")}${dropButton(app)}</div>
  </section>`;
}

/**
 * For a game saved with numbers that its secret does not give.
 * @param {App} app
 */
export const recountButton = ({ send }) => button("Recount", () => send(recount), "primary small");
