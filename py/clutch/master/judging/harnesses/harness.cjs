// Runs the solution in a new context for each game, so that its globals start afresh.
const fs = require("node:fs");
const vm = require("node:vm");

const FILE = "solution.js";
const SUPPLIED_BY_LEETCODE = /^(_|(Min|Max)?PriorityQueue|Queue|Deque) is not defined/;
const ENTRY = `typeof findSecretWord === "function" ? findSecretWord
  : typeof Solution === "function" && Solution.prototype.findSecretWord?.bind(new Solution())`;
const buffer = Buffer.alloc(1 << 16);
let script;

function say(line) {
  fs.writeSync(Number(process.env.CLUTCH_OUT), `${line.slice(0, 400).replaceAll("\n", " ")}\n`);
}

function hear() {
  let line = "";
  while (!line.endsWith("\n")) {
    const length = fs.readSync(Number(process.env.CLUTCH_IN), buffer);
    if (!length) process.exit();
    line += buffer.toString("utf8", 0, length);
  }
  return line.trim();
}

function guess(word) {
  if (typeof word !== "string") throw new TypeError(`master.guess takes a word as a string, not ${typeof word}`);
  say(`guess ${word}`);
  return Number(hear());
}

/** A counter, with its bits mixed as in MurmurHash3. */
function seededRandom(seed) {
  let draws = 0;
  return () => {
    if (!draws++) say("random");
    let bits = Math.imul(seed, 0x632be5ab) + Math.imul(draws, 0x9e3779b9);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

async function play(seed, words) {
  script ??= new vm.Script(fs.readFileSync(FILE, "utf8"), { filename: FILE });
  const exports = {};
  const context = vm.createContext({ console, require, process, structuredClone, exports, module: { exports } });
  const inside = (code) => vm.runInContext(code, context);
  inside("Math").random = seededRandom(seed);
  script.runInContext(context);
  const findSecretWord = inside(ENTRY);
  if (!findSecretWord) return say("lacks 0 The code needs a function findSecretWord(words, master).");
  say("begin");
  await findSecretWord(inside("Array").from(words), { guess });
  say("returned");
}

function report(error) {
  const line = /solution\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0;
  const [text] = String(error).split("\n");
  if (!script) say(`lacks ${line} ${text}`);
  else if (error?.code === "MODULE_NOT_FOUND" || SUPPLIED_BY_LEETCODE.test(error?.message))
    say(`lacks ${line} ${text}. Only Node's own modules are here.`);
  else if (text.includes("allocation failed")) say("memory");
  else say(`error ${line} ${text}`);
}

async function main() {
  // Otherwise what the code prints would wait in memory for an event loop that never turns.
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true);
  while (true) {
    const [seed, ...words] = hear().split(" ");
    await play(Number(seed), words).catch(report);
    say("ready");
  }
}

main();
