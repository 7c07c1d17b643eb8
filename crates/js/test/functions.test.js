import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as nonet from "nonet-sudoku";
import { CLASH, cli, EMPTY, KILLER, numbers, PUZZLE, ROOT, SOLUTION } from "./support.js";

const [{ line: EXPERT }] = [...nonet.read(readFileSync(join(ROOT, "fixtures/expert.txt")))];

test("every spelling is the same board", () => {
  const board = new nonet.Board(PUZZLE);
  const rows = board.toArray();
  const withNulls = rows.map((row) => row.map((cell) => cell || null));
  const typed = [Uint8Array.from(numbers(PUZZLE)), rows.map((row) => Float64Array.from(row, (cell) => cell || NaN))];
  for (const puzzle of [numbers(PUZZLE), [...PUZZLE], rows, withNulls, ...typed, board.toText("unicode")]) {
    assert.deepEqual(new nonet.Board(puzzle), board);
  }
  assert.deepEqual([rows.flat(), `${board}`], [numbers(PUZZLE), PUZZLE]);
});

test("a board survives JSON and postMessage, and can't be changed", () => {
  const marks = Array.from({ length: 16 }, () => new Set([1, 2]));
  const board = new nonet.Board("sudoku4", { constraints: ["anti-king"], entries: "1".padEnd(16, "."), marks, title: "K" });
  assert.deepEqual([board.line, board.marks?.slice(0, 2)], ["sudoku4+anti-king", ["1", "12"]]);
  for (const copy of [structuredClone(board), JSON.parse(JSON.stringify(board))]) {
    assert.deepEqual(new nonet.Board(copy), board);
  }
  assert.throws(() => Object.assign(board, { line: EMPTY }), TypeError);
});

test("solve and count", () => {
  assert.equal(nonet.solve(PUZZLE).digits, SOLUTION);
  assert.equal(nonet.solve(KILLER).digits, cli(`solve ${KILLER}`)[0].solution);
  assert.match(nonet.solve(EMPTY, { unique: false }).digits, /^123456789/);
  assert.throws(() => nonet.solve(CLASH), { name: "NoSolutionError", cells: ["r1c1", "r1c2"] });
  assert.throws(() => nonet.solve(EMPTY), nonet.MultipleSolutionsError);
  const miracle = "sudoku9+anti-knight+anti-king+non-consecutive";
  assert.throws(() => nonet.count(miracle, { budget: 10 }), nonet.BudgetError);
  assert.deepEqual([CLASH, PUZZLE, miracle, EMPTY].map((puzzle) => nonet.count(puzzle, { limit: 500 })), [0, 1, 72, 500]);
});

test("ratings, steps and canonical forms are those of the command line", () => {
  /** @param {nonet.Step} step */
  const told = ({ technique, placements, eliminations, explanation, eureka, region }) =>
    [technique, placements, eliminations, explanation, eureka, region];
  for (const puzzle of [EXPERT, KILLER]) {
    assert.deepEqual({ puzzle, verdict: "unique", ...nonet.rate(puzzle) }, cli(`rate ${puzzle}`)[0]);
    assert.deepEqual(nonet.explain(puzzle).map(told), cli(`explain ${puzzle} --notation eureka`).map(told));
  }
  assert.equal(nonet.canonical(PUZZLE).line, cli(`convert --canonical ${PUZZLE}`)[0].puzzle);
});

test("a hint starts from the player's progress", () => {
  const hint = (/** @type {string} */ entries) => nonet.hint(new nonet.Board(PUZZLE, { entries: entries.padEnd(81, ".") }));
  assert.deepEqual(hint(SOLUTION.slice(0, 78))?.placements, [{ cell: "r9c7", digit: 1 }]);
  assert.equal(hint(SOLUTION), null);
  assert.throws(() => hint("..1"), { name: "MistakeError", cells: ["r1c3"] });
  assert.throws(() => nonet.explain(EXPERT, { techniques: ["hidden-single"] }), nonet.StuckError);
});

test("verify", () => {
  assert.equal(nonet.verify(PUZZLE, `It is ${SOLUTION}.`).verdict, "right");
  assert.equal(nonet.verify(PUZZLE, null).verdict, "malformed");
  assert.deepEqual(nonet.verify(PUZZLE, numbers(`536${SOLUTION.slice(3)}`)), {
    verdict: "broken-rule",
    share: 50 / 51,
    cells: ["r1c3", "r1c4"],
    reason: "r1c3 and r1c4 both hold 6, in row 1",
  });
});

test("a seed gives the rows of the command line", () => {
  const seed = 2n ** 64n - 1n;
  /** @type {[nonet.GenerateOptions, string][]} */
  const targets = [
    [{ level: "hard", start: 2n ** 63n }, `--level hard --start ${2n ** 63n}`],
    [{ rating: [2, null], clues: 26, symmetry: "none" }, "--rating 2.. --clues 26 --symmetry none"],
    [{ technique: "x-wing", minimal: true }, "--technique x-wing --minimal"],
    [{ variant: "killer", level: "hard" }, "--variant killer --level hard"],
    [{ variant: ["jigsaw", "thermo"], size: 6 }, "--variant jigsaw,thermo --size 6"],
  ];
  for (const [options, flags] of targets) {
    const puzzles = nonet.generateBatch(4, { seed, ...options });
    assert.deepEqual(nonet.labelBatch(puzzles), cli(`generate --labels -n 4 --seed ${seed} ${flags}`));
    assert.deepEqual(nonet.generate({ seed, ...options }), puzzles[0]);
  }
  assert.notEqual(nonet.generate().line, nonet.generate().line);
});

test("a seed gives the command line's puzzle of every kind", () => {
  const kinds = "x windoku jigsaw killer thermo arrow kropki xv whisper renban sandwich anti-knight anti-king disjoint non-consecutive";
  for (const variant of kinds.split(" ")) {
    assert.equal(nonet.generate({ variant, seed: 11 }).line, cli(`generate --variant ${variant} --seed 11`)[0].puzzle);
  }
});

test("a batch gives what single calls do, however long it is", () => {
  const lines = [...Array(5000).fill(PUZZLE), CLASH, EMPTY, EXPERT];
  const cells = Uint8Array.from(lines.flatMap(numbers));
  for (const puzzles of [lines, cells]) {
    const { solutions, counts } = nonet.solveBatch(puzzles);
    assert.deepEqual([...counts.slice(-4)], [1, 0, 2, 1]);
    assert.equal(solutions.slice(-81).join(""), nonet.solve(EXPERT).digits);
    assert.deepEqual(nonet.countBatch(puzzles, { limit: 2000 }).slice(-4), [1, 0, 2000, 1]);
  }
  assert.deepEqual([...nonet.canonicalBatch([PUZZLE])], numbers(nonet.canonical(PUZZLE).line));
  assert.deepEqual(nonet.rateBatch(cells.slice(-3 * 81)), [null, null, nonet.rate(EXPERT)]);
  assert.deepEqual(nonet.verifyBatch([PUZZLE, KILLER], [SOLUTION, ""]).map(({ verdict }) => verdict), ["right", "malformed"]);
  assert.deepEqual([nonet.countBatch([]), nonet.generateBatch(0)], [[], []]);
  cells[4500 * 81 + 11] = 10;
  assert.throws(() => nonet.solveBatch(cells), { index: 4500, message: /r2c3/ });
});

test("a file is read record by record", (context) => {
  const text = `${PUZZLE} # München\n${PUZZLE.slice(1)}\n${KILLER}\n`;
  assert.throws(() => [...nonet.read(text)], { name: "InputError", line: 2, column: 81 });
  const onError = context.mock.fn();
  const boards = [...nonet.read(Buffer.from(text, "utf16le"), { onError })];
  assert.deepEqual(boards.map(({ line, title }) => [line, title]), [[PUZZLE, "München"], [KILLER, null]]);
  assert.equal(onError.mock.callCount(), 1);

  const warn = context.mock.method(console, "warn", () => {});
  const solved = `${PUZZLE}\n${SOLUTION}\n`.repeat(2);
  assert.deepEqual([[...nonet.read(solved)].length, [...nonet.read(solved, { format: "line" })].length], [2, 4]);
  assert.equal(warn.mock.callCount(), 1);

  const lastRowSkipped = `1,${PUZZLE}\n#2,${PUZZLE}\n`;
  const lines = [...nonet.read(lastRowSkipped), new nonet.Board(lastRowSkipped)].map(({ line }) => line);
  assert.deepEqual([lines, warn.mock.callCount()], [[PUZZLE, PUZZLE], 3]);
});

test("bad input throws an ordinary error, and the module goes on working", () => {
  /** @type {any} */
  const untyped = nonet;
  const endless = Array(9);
  endless.fill(endless);
  for (const puzzle of [undefined, 7, {}, "", "\ud800", [], endless, Array(81).fill(10), Array(81).fill(Infinity), "[".repeat(1e5)]) {
    for (const name of ["solve", "count", "rate", "label", "hint", "explain", "verify", "canonical"]) {
      assert.throws(() => untyped[name](puzzle), nonet.InputError);
    }
  }
  const options = [{ seed: -1 }, { seed: 0.5 }, { seed: NaN }, { seed: 2 ** 60 }, { size: 2 ** 32 + 6 }, { levle: "hard" }, { count: 2 }];
  for (const option of options) assert.throws(() => untyped.generate(option), nonet.InputError, JSON.stringify(option));
  assert.throws(() => nonet.count(PUZZLE, { limit: Infinity }), /limit is "Infinity"/);
  for (const work of [() => untyped.count(EMPTY, 2), () => untyped.generate(5), () => new untyped.Board(PUZZLE, 5)]) {
    assert.throws(work, /options go in an object/);
  }
  assert.throws(() => untyped.solveBatch(PUZZLE), TypeError);
  assert.throws(() => [...untyped.read(5)], TypeError);
  assert.equal(nonet.solve(PUZZLE).digits, SOLUTION);
});
