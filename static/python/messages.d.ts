// Made from py/clutch/api by `python3 build.py regenerate messages`.

export interface Requests {
  "fit.fit": FitRequest;
  "fit.export": ListingRequest;
  "colouring.colour": ColourRequest;
  "words.words": WordsRequest;
  "words.glance": GlanceRequest;
  "words.remarks": GameRequest;
  "hints.ladder": LadderRequest;
  "hints.trap": GameRequest;
  "hints.check": GuessRequest;
  "best.best": BestRequest;
  "best.compare": GuessRequest;
  "history.review": GameRequest;
  "history.assess": AssessRequest;
  "history.stats": StatsRequest;
  "master.solve": SolveRequest;
  "master.complete": CompleteRequest;
  "master.deal": DealRequest;
  "master.play": PlayRequest;
  "master.compare": CompareRequest;
  "master.steps": StepsRequest;
  "master.verdict": CompareRequest;
  "read.text": TextRequest;
  "read.join": JoinRequest;
  "read.list": ListRequest;
  "read.past": PastRequest;
  "pictures.read": PictureRequest;
  "pictures.closer": CloserRequest;
  "judge.source": SourceRequest;
  "judge.score": ScoreRequest;
  "judge.hunted": HuntRequest;
  "judge.fairness": ListToJudge;
  "judge.replay": ReplayRequest;
  "solution.run": Trial;
  "solution.hunt": Trial;
}

export interface Results {
  "fit.fit": Fit;
  "fit.export": Chunk;
  "colouring.colour": Colourings;
  "words.words": ShownWords;
  "words.glance": Glance;
  "words.remarks": Remarks;
  "hints.ladder": Ladder;
  "hints.trap": Trap;
  "hints.check": Checked;
  "best.best": Best;
  "best.compare": Comparison;
  "history.review": Review;
  "history.assess": Assessment;
  "history.stats": Stats;
  "master.solve": Standing;
  "master.complete": string[];
  "master.deal": Dealt;
  "master.play": Replies;
  "master.compare": Chart;
  "master.steps": Steps;
  "master.verdict": Winnability;
  "read.text": Imported;
  "read.join": Joined;
  "read.list": ImportedList;
  "read.past": PastList;
  "pictures.read": PictureProgress | LookCloser | Imported;
  "pictures.closer": PictureProgress | Imported;
  "judge.source": SourceRequest;
  "judge.score": RunResult;
  "judge.hunted": RunResult;
  "judge.fairness": Fairness;
  "judge.replay": Replay;
  "solution.run": Bout;
  "solution.hunt": Hunt;
}

export interface WordList {
  words: string[];
  weights?: number[];
  name?: string;
  whole?: boolean;
}

export interface Variant {
  length?: number;
  tries?: number;
  boards?: number;
  hard?: boolean;
  language?: string;
  alphabet?: string;
  answers?: WordList | null;
  guesses?: WordList | null;
  past?: WordList | null;
  refused?: string[];
  familiar?: boolean;
}

export interface Row {
  word: string;
  marks: string;
}

export interface KnownLetters {
  green: string[];
  yellow: string[];
  unguessed?: string | null;
}

export interface Game {
  variant?: Variant;
  rows?: Row[];
  known?: KnownLetters[];
  left?: number | null;
  board?: number | null;
}

export interface ListingRequest {
  game: Game;
  order?: "alphabetical" | "wordlike";
  pencil?: string | null;
  sayable?: boolean;
}

export interface FitRequest {
  listing: ListingRequest;
  offset?: string;
  limit?: number;
  shape_limit?: number;
  starred?: string[];
}

export interface ColourRequest {
  variant: Variant;
  guesses: string[];
  answer: string;
}

export interface WordsRequest {
  game: Game;
  limit: number;
  meanings?: boolean;
}

export interface GlanceRequest {
  boards: Game[];
}

export interface GameRequest {
  game: Game;
}

export interface LadderRequest {
  game: Game;
  revealed?: string[];
}

export interface GuessRequest {
  game: Game;
  word: string;
}

export interface BestRequest {
  game: Game;
  harder?: boolean;
}

export interface AssessRequest {
  game: Game;
  answer?: string | null;
}

export interface PlayedGame {
  day: string;
  tries: number;
  guesses: number;
  won: boolean;
  score?: number | null;
  par?: number | null;
}

export interface StatsRequest {
  games: PlayedGame[];
}

export interface MasterGame {
  words: string[];
  clues?: [string, number][];
  struck?: string[];
  allowed?: number | null;
  secret?: string | null;
}

export interface SolveRequest {
  game: MasterGame;
  detail?: boolean;
}

export interface CompleteRequest {
  letters: string;
  length: number;
  others: string[];
  mending?: string | null;
}

export interface DealRequest {
  seed: number;
  source: "english" | "random" | "own";
  length?: number;
  size?: number;
  words?: string[];
}

export interface PlayRequest {
  game: MasterGame;
  guesses?: string[];
  hint?: boolean;
}

export interface CompareRequest {
  game: MasterGame;
}

export interface StepsRequest {
  game: MasterGame;
  strategy: "first" | "random" | "overlap" | "minimax" | "optimal";
}

export interface TextRequest {
  variant?: Variant;
  text?: string;
  expect?: "anything" | "master";
  zero_based?: boolean;
}

export interface Solving {
  words?: string[];
  struck?: string[];
  clues?: [string, number][];
  allowed?: number;
  secret?: string;
  reset?: number;
  unsure?: string[];
}

export interface Found {
  words?: string[];
  clues?: [string, number][];
  allowed?: number | null;
  secret?: string | null;
  unsure?: string[];
  bare?: boolean;
}

export interface JoinRequest {
  solve: Solving;
  found: Found;
}

export interface ListRequest {
  role: "answers" | "guesses";
  length?: number;
  language?: string;
}

export interface PastRequest {
  length: number;
  today: string;
  language?: string;
  alphabet?: string;
}

export interface PictureRequest {
  width: number;
  height: number;
  variant?: Variant;
  reduced?: boolean;
  wants_terminal?: boolean;
}

export interface CloserRequest {
  width: number;
  height: number;
  refusal: string;
}

export interface SourceRequest {
  code: string;
}

export interface ListToJudge {
  words: string[];
  allowed: number;
}

export interface Mishap {
  cause: string;
  line?: number | null;
}

export interface Bout {
  secret: string;
  guesses?: string[];
  seed?: number | null;
  mishap?: Mishap | null;
  printed?: string;
}

export interface ScoreRequest {
  test: ListToJudge;
  bouts: Bout[];
  halt?: "hung" | "crashed" | null;
  secret?: string;
}

export interface Counterexample {
  words: string[];
  secret: string;
  allowed: number;
}

export interface Hunt {
  lists?: number;
  games?: number;
  longest?: number;
  counterexample?: Counterexample | null;
  loss?: Bout | null;
  minimal?: boolean;
}

export interface HuntRequest {
  hunt: Hunt;
  halt?: "hung" | "crashed" | null;
}

export interface ReplayRequest {
  test: ListToJudge;
  bout: Bout;
}

export interface Trial {
  code: string;
  allowed?: number;
  words?: string[];
  secrets?: string[];
  seconds?: number | null;
}

export interface Clash {
  message: string;
  tiles: [number, number][];
  row: number | null;
}

export interface Fit {
  count: string;
  shapes: string[];
  shape_count: number;
  grouped: boolean;
  listed: string;
  unsayable: string;
  choices: string[];
  offset: string;
  page: string[];
  starred: string[];
  greens: string;
  keys: Record<string, string>;
  conflict: Clash | null;
  ending: "won" | "lost" | null;
  solved_in: number | null;
}

export interface Chunk {
  text: string;
  progress: number;
}

export interface Coloured {
  rows: Row[];
  answer: string;
}

export interface Colourings {
  typed: Coloured;
  respelt: Coloured | null;
  question: string;
}

export interface ShownWord {
  word: string;
  spelling: string;
  chance: number;
  percent: string;
  obscure: boolean;
  past: boolean;
  meaning: string | null;
}

export interface ShownWords {
  count: number;
  words: ShownWord[];
  more: number;
  note: string | null;
}

export interface BoardState {
  words: number;
  greens: string;
  yellows: string;
  clash: boolean;
  solved_in: number | null;
}

export interface Glance {
  boards: BoardState[];
  ending: "won" | "lost" | null;
  won_in: number | null;
}

export interface Repair {
  rows: Row[];
  tiles: [number, number][];
  description: string;
  leaves_word: boolean;
  respelt: string | null;
}

export interface Remarks {
  unlisted: string[];
  foreign: string | null;
  wordless: string | null;
  fixes: Repair[];
}

export interface Giveaway {
  level: number;
  label: string;
  detail: string;
}

export interface Hint {
  id: string;
  title: string;
  text: string;
  giveaway: Giveaway;
  heat: Record<string, number> | null;
  shapes: string[] | null;
  chances: string[] | null;
  footnote: string | null;
}

export interface Offer {
  id: string;
  title: string;
  giveaway: Giveaway;
  hint: Hint | null;
}

export interface Ladder {
  offers: Offer[];
}

export interface Trap {
  warning: string | null;
}

export interface Ruled {
  holds: boolean;
  sentence: string;
}

export interface Checked {
  verdicts: Ruled[];
  reasons: string[];
}

export interface Suggestion {
  word: string;
  reason: string;
  expected: number;
  worst: number | null;
  figures: Record<string, string>;
}

export interface Mention {
  guess: Suggestion;
  sentence: string;
}

export interface Best {
  status: "searching" | "finished" | "proven";
  among: string;
  sentence: string;
  guesses: Suggestion[];
  obscure: Mention | null;
  further: boolean;
}

export interface Comparison {
  sentence: string;
}

export interface Turn {
  guess: string;
  marks: string;
  before: number;
  after: number;
  best: string | null;
  skill: number | null;
  luck: number | null;
  legal: boolean;
  reason: string | null;
}

export interface Review {
  turns: Turn[];
  bars: [number, number][];
  score: number | null;
  complete: boolean;
  share: string;
}

export interface Assessment {
  score: number | null;
  par: number | null;
}

export interface Match {
  games: number;
  player: number;
  clutch: number;
}

export interface Period {
  first: string;
  last: string;
  games: number;
  score: number;
}

export interface Stats {
  played: number;
  distribution: number[];
  lost: number;
  mean: number | null;
  match: Match | null;
  score: number | null;
  trend: Period[];
}

export interface Misfit {
  message: string;
  clues: number[];
}

export interface WorstCase {
  worst: number;
  proven: boolean;
}

export interface Standing {
  candidates: string[];
  left: number | null;
  sentence: string;
  guess: string | null;
  proven: boolean;
  solved: boolean;
  conflict: Misfit | null;
  worst_by_word: Record<string, WorstCase>;
  tip: string | null;
}

export interface Dealt {
  words: string[];
  secret: string;
}

export interface Replies {
  replies: number[];
  left: number;
  over: boolean;
  won: boolean;
  verdict: string | null;
  hint: Standing | null;
  optimal: number | null;
}

export interface Series {
  name: string;
  summary: string;
  trades_worst_case: boolean;
  histogram: number[];
  mean: number;
  worst: number;
  wins: string;
  losses: number;
  lost: string[];
  proven: boolean;
}

export interface Chart {
  progress: number;
  strategies: Series[];
}

export interface ShownStep {
  guess: string;
  matches: number;
  candidates: string[];
}

export interface Steps {
  steps: ShownStep[];
  verdict: string;
}

export interface Winnability {
  certainty: string;
  game: string | null;
  won: boolean | null;
}

export interface ReadRow {
  word: string | null;
  marks: string;
}

export interface Reading {
  rows: ReadRow[];
  hard: boolean;
  tries: number | null;
  typed: string;
  doubts: [number, number][];
  colourings: string[][];
  known: KnownLetters | null;
  words: string[];
  weights: number[];
  unsure: string[];
  bare: boolean;
  secret: string | null;
  allowed: number | null;
  clues: [string, number][];
  notes: string[];
}

export interface Imported {
  reading: Reading;
  link: string | null;
  length: number;
  boards: number;
  tries: number;
}

export interface Joined {
  solve: Solving;
  is_new: boolean;
  summary: string;
}

export interface ImportedList {
  list: WordList;
  length: number;
  notes: string[];
}

export interface PastList {
  words: string[];
  newest: string | null;
  notes: string[];
}

export interface PictureProgress {
  progress: number;
}

export interface LookCloser {
  pixels: number;
  refusal: string;
}

export interface RunResult {
  headline: string;
  detail: string;
  won: boolean;
  test: ListToJudge | null;
  losses: Bout[];
  printed: string;
  series: Series | null;
  test_case: string | null;
}

export interface Fairness {
  sentence: string;
}

export interface Move {
  guess: string;
  reply: number;
  possible: number;
  examples: string[];
  slip: string | null;
  best: string | null;
}

export interface Replay {
  moves: Move[];
  unlisted: number;
  findings: string[];
  turning: number | null;
}
