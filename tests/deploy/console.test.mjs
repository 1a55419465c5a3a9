// The optimised console program under a cap on memory, which the sanitizers' build cannot have.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { attempt, ROOT, run } from "./support.mjs";

const PROGRAM = path.join(ROOT, "build/native/triwizard");
const MIB = 1 << 20;

/**
 * @param {number} mebibytes
 * @param {string[]} options
 */
function solveWithin(mebibytes, options, input = "") {
  const script = `ulimit -v ${mebibytes * 1024} && exec "$0" solve "$@"`;
  return attempt(["sh", "-c", script, PROGRAM, ...options], { input, cwd: ROOT });
}

test("the sealed room takes 31,811,177 calls in constant memory", () => {
  const ran = solveWithin(16, ["mazes/sealed-room.txt", "--json", "--max-calls", "0"]);
  assert.equal(ran.status, 0, ran.stderr);
  const { calls, complete, solvable } = JSON.parse(ran.stdout);
  assert.deepEqual([calls, complete, solvable], [31_811_177, true, false]);
});

test("the budget is ten million calls unless it is lifted", () => {
  const ran = solveWithin(16, ["mazes/sealed-room.txt", "--json"]);
  assert.equal(ran.status, 3);
  assert.equal(JSON.parse(ran.stdout).calls, 10_000_000);
});

test("the largest maze is read and solved in eight times its text", () => {
  const maze = run([PROGRAM, "generate", "--rows", "2048", "--cols", "2048"], { maxBuffer: 8 * MIB });
  const ran = solveWithin(32, ["-", "--json"], maze);
  assert.equal(ran.status, 0, ran.stderr);
  assert.equal(JSON.parse(ran.stdout).solvable, true);
});

test("a size line that claims billions allocates nothing", () => {
  const ran = solveWithin(16, ["-"], "4000000000 4000000000\nH C\n");
  assert.match(ran.stderr, /line 1: .* limit of 2,048/);
});

/** @type {[string, string, RegExp][]} */
const FLOODS = [
  ["one row", "#", /more columns than the limit/],
  ["one row of cells", "#,", /more columns than the limit/],
  ["short rows", "#\n", /more rows than the limit/],
  ["long rows", "#".repeat(4095) + "\n", /than the limit/],
  ["empty lines", "\n", /empty/],
  ["lines of a blank", " \n", /empty/],
  ["prose", "map\n", /no maze/],
  ["size lines", "7 9\n", /no maze/],
  ["zeros", "\0", /binary/],
];

for (const [what, piece, message] of FLOODS) {
  test(`16 MiB of ${what} is refused in five times its size`, () => {
    const ran = solveWithin(80, ["-"], piece.repeat((16 * MIB) / piece.length));
    assert.equal(ran.status, 2);
    assert.match(ran.stderr, message);
  });
}
