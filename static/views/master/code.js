/** My code: the player's own solution, its verdict, and any loss guess by guess. */

import { html, nothing } from "lit-html";
import { copy } from "../../effects/exporting.js";
import { huntCode, runCode } from "../../effects/judging.js";
import { codeOf, LEETCODE, lossOnShow, replayLoss, seriesFor, testOf } from "../../state/code.js";
import { blankSolve } from "../../state/document.js";
import { startSolve } from "../../state/games.js";
import { setCompare, setSolve, switchMode } from "../../state/master.js";
import { say } from "../../state/ui.js";
import { same } from "../../state/values.js";
import { answered, button, counted, keepFocus, number, stepper } from "../parts.js";
import { editor, goToLine } from "./editor.js";
import "./in-view.js";
import { editList, listTools } from "./list.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../state/code.js").Run} Run
 * @typedef {import("../../python/messages.js").RunResult} RunResult
 */

/** @param {App} app */
export function codeView(app) {
  const { doc, ui, send } = app;
  const { words, allowed } = testOf(doc);
  const run = ui.run;
  const faulty = run?.code === codeOf(doc) ? faultyLine(app) : null;
  const invitation =
    doc.master.code === undefined ? "Paste your LeetCode 843 solution over this one" : "Edit your solution";
  const list = words.length
    ? html`<h2>${counted(words.length, "word")}</h2>
        ${stepper("Tries", allowed, [1, Infinity], (value) => send(setSolve({ allowed: value })))}${listTools(app)}`
    : html`<h2>${LEETCODE.size} random words, ${allowed} tries</h2>${button("Use my list", () => editList(app), "quiet small")}`;
  return html`<div class="scroller padded stack" data-testid="results">
    <div class="heading tested">${list}</div>
    ${editor(app, faulty)}
    ${run ? outcome(app, run, faulty) : html`<p class="soft">${invitation}, or paste a test case. Run plays every secret.</p>${aboutTheTest(app)}`}
  </div>
  <div class="dock"><div class="controls">
    ${button("Find a test that breaks it", () => huntCode(app))}${button("Run", () => runCode(app), "primary")}
  </div></div>`;
}

/** @param {App} app */
function aboutTheTest({ doc, solver }) {
  const { value, stale } = solver.answer("master.verdict");
  if (!value || stale) return nothing;
  const secret = doc.master.solve.secret.toUpperCase();
  return html`<in-view role="status" about=${secret}><p><b>${value.certainty}</b> Its secret is ${secret}.</p></in-view>`;
}

/** @param {App} app */
const faultyLine = (app) =>
  Number(app.ui.run?.problem?.match(/^Line (\d+):/)?.[1]) || lossOnShow(app)?.mishap?.line || null;

/** @type {(app: App, run: Run, faulty: number | null) => unknown} */
function outcome(app, { code, ruling, problem, shown }, faulty) {
  const isOld = code !== codeOf(app.doc) || (ruling?.series && !same(ruling.test, testOf(app.doc)));
  return html`<div class="stack outcome" ?data-old=${isOld}>
    ${isOld ? html`<p class="soft">From before your last change. Run it again to see what that did.</p>` : nothing}
    <in-view about=${shown}>${ruling ? verdict(app, ruling) : failure(problem ?? "", code, faulty)}</in-view>
    ${ruling ? [losses(app, ruling), replay(app, ruling, code, faulty)] : nothing}
  </div>`;
}

/** @type {(text: string, code: string, line: number | null) => unknown} */
const failure = (text, code, line) =>
  html`<div class="card problem stack" role="alert" data-testid="code-error"><p>${text}</p>${
    line
      ? html`<button type="button" class="quoted" title="Go to this line" @click=${() => goToLine(line)}>${code.split("\n")[line - 1]?.trim()}</button>`
      : nothing
  }</div>`;

/** @type {(app: App, ruling: RunResult) => unknown} */
function verdict(app, { headline, detail, won, losses: lost, test, test_case: testCase }) {
  const fairness = app.solver.answer("judge.fairness").value?.sentence;
  const compare = () => app.send(switchMode("compare"), setCompare({ source: "solve", stopped: false }));
  const use = () =>
    app.send(startSolve({ ...blankSolve(), ...test, secret: lost[0].secret }), say("That test is now the list.", true));
  const actions = testCase
    ? [
        button("Copy the test", () => copy(app, testCase, "Test"), "quiet small"),
        same(test, testOf(app.doc)) ? nothing : button("Use it as the list", use, "quiet small"),
      ]
    : seriesFor(app, testOf(app.doc)) && button("Compare with five strategies", compare, "quiet small");
  return html`<div class="card judged stack" data-won=${lost.length ? "false" : won ? "true" : nothing}>
    <div role="status"><h2 data-testid="verdict">${headline}</h2><p class="soft">${detail} ${fairness}</p></div>
    ${testCase ? html`<pre class="quoted" data-testid="test-case">${testCase.split(/(?<=,)/).map((part) => html`${part}<wbr>`)}</pre>` : nothing}
    ${actions ? html`<div class="actions">${actions}</div>` : nothing}
  </div>`;
}

/** @type {(app: App, ruling: RunResult) => unknown} */
function losses(app, { losses: lost }) {
  if (lost.length < 2) return nothing;
  const chosen = lossOnShow(app);
  return html`<div class="lost" role="group" aria-label="Secrets lost"><small>Loses</small>${lost.map(
    (loss) => html`<button type="button" class="letters" data-testid="lost" aria-pressed=${loss === chosen}
      @mousedown=${keepFocus} @click=${() => app.send(replayLoss(loss.secret, false))}>${loss.secret}</button>`,
  )}</div>`;
}

/** @type {(app: App, ruling: RunResult, code: string, faulty: number | null) => unknown} */
function replay(app, { printed: anyPrinted, test }, code, faulty) {
  const loss = lossOnShow(app);
  const printed = loss ? loss.printed : anyPrinted;
  const output = printed
    ? html`<h3>It printed</h3><pre class="quoted" data-testid="printed">${printed}</pre>`
    : nothing;
  if (!loss || !test) return output;
  const { secret, seed, mishap } = loss;
  return html`<h2>Against ${secret.toUpperCase()}${seed ? html` <small>after random.seed(${seed})</small>` : nothing}</h2>
    ${mishap ? failure(`${mishap.line ? `Line ${mishap.line}: ` : ""}${mishap.cause}`, code, faulty) : nothing}
    ${answered(app, "judge.replay", (value, done) => moves(value, test.allowed, done))}
    ${output}`;
}

/** @type {(replay: import("../../python/messages.js").Replay, allowed: number, done: boolean) => unknown} */
function moves({ moves: all, findings, turning, unlisted }, allowed, done) {
  const rows = all.map(({ guess, reply, possible, examples, slip, best }, index) => {
    // Past the mistake, "optimal" alone would read as praise.
    const agreed = turning && index >= turning ? "" : "optimal";
    const optimal = best && (best === guess ? agreed : `optimal: ${best.toUpperCase()}`);
    const remarks = [slip, index >= allowed && "too late", index + 1 === turning && "win no longer certain"].filter(
      Boolean,
    );
    return html`<li data-testid="move"><details>
      <summary><span class=${reply < 0 ? "stray" : "letters"}>${guess}</span><b class="badge">${reply}</b>
        <span>${number(possible)} left</span><small>${optimal || nothing}</small>
        ${remarks.length ? html`<em>${remarks.join(" · ")}</em>` : nothing}</summary>
      <p class="soft">Still possible: ${examples.join(" ").toUpperCase()}${possible > examples.length ? " …" : ""}</p>
    </details></li>`;
  });
  return html`<p data-testid="findings">${findings.join(" ")}</p><ol class="moves">${rows}</ol>
    ${unlisted ? html`<p class="soft">And ${counted(unlisted, "more guess", "more guesses")}.</p>` : nothing}
    ${done ? nothing : html`<p class="soft delayed">Working out the optimal guesses…</p>`}`;
}
