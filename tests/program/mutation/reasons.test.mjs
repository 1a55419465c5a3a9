// A verdict gives the values that were seen, a reason and a question.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { ROOT } from "../../interpreter/support.mjs";
import { MAZES, diagnose, save } from "./console.mjs";
import { SAMPLES } from "./samples.mjs";
import { filesOf } from "./source.mjs";
import { sourceOf } from "./trials.mjs";

/** @param {string} name */
function sampleNamed(name) {
  const sample = SAMPLES.find((one) => one.name === name);
  assert.ok(sample);
  return sample;
}

/**
 * @param {import("./samples.mjs").Sample} sample
 * @param {string} kind
 */
function withWrittenFault(sample, kind) {
  const source = sourceOf(sample);
  const fault = source.faults.find((one) => one.kind === kind);
  assert.ok(fault);
  return { fault, folder: save(filesOf(source, fault.edits, true)) };
}

/** @type {[sample: string, right: string, faulty: string, reason: RegExp][]} */
const CASES = [
  ["blocks", "int numcalls = 0;", "int numcalls;", /Nothing is put into numcalls before it is used/],
  ["blocks", "int numcalls = 0;", "int numcalls = 1;", /23 total calls.*22 total calls.*the number 1 on line/],
  ["blocks", 'return "N" + answer;', 'return answer + "N";', /gets "WWC" back. It returns "WWCN"/],
  ["blocks", 'if (answer != "X") {', 'if (answer == "X") {', /"X" == "X" is true/],
  ["locations", "new Location(y, x)", "new Location(x, y)", /first call is on \(4, 3\), but Harry is at \(3, 4\)/],
  ["arrays", "DR = {-1, 1, 0, 0}", "DR = {-1, 2, 0, 0}", /the number 2 on line 7/],
  ["handout", "        scan.nextLine();", "", /gives "" and not the maze's first row/],
  ["number-codes", "join('S', down)", "join('D', down)", /goes south.*It returns "DEE/],
  ["result-chain", "cells[r][c] == 'H'", "cells[r][c] == 'S'", /ends the program before its search.*the 'S' on line 53/],
  ["result-chain", "nCols = buffer.length();", "int nCols = buffer.length();", /declares a new nCols/],
  ["compass-loop", "from.c++;", "", /the case on line 96, which is empty/],
  ["garden-object", "x < width; x++", "x <= width; x++", /ArrayIndexOutOfBounds/],
  ["flat-string", "g.squares[here] = before;", "", /gives up here and leaves its square marked/],
  ["flat-string", "garden.squares[where] = 'H';", "garden.squares[where] = '#';", /'#' at \(2, 3\), where Harry began/],
  ["stringbuilder-lanes", "wide = reader.nextInt();", "", /uses wide, which no statement gives a value/],
  ["builder-rows", "readLawn(console.next());", "", /readLawn has not been called/],
  ["string-tiles", "locateHarry();", "", /locateHarry has not been called/],
  ["crumb-set", "        picture = new", "List<String> picture = new", /declares a new picture/],
  ["outcome-object", '"N" + up.route', 'up.route + "N"', /gets "WW" back. It returns "WWN"/],
  ["helper-relay", "maze, int &row, int &col", "maze, int row, int col", /this call's own row/],
  ["square-map", "trail.insert(here);", "", /is unmarked while its call waits/],
  ["boolean-layers", "s = in.nextLine()", "s = in.next()", /reads "###" where the file has "### #C {2}#"/],
  ["boolean-layers", "moves++;", "moves += 2;", /which is \d+ steps/],
  ["four-checks", "maze[row][col] = 'o';", "maze[row][col] == 'o';", /line 70 works out a value and keeps it nowhere/],
  ["heron-lamp", "answer = answer.substring(0, answer.length() - 1);", "", /to do with answer is missing next to line 54/],
  ["position-record", "new Position(row + 1, col)", "new Position(col, row + 1)", /arguments to Position on line 8/],
];

for (const [name, right, faulty, reason] of CASES) {
  test(`${name}, with ${faulty || `no ${right.trim()}`}`, async () => {
    const sample = sampleNamed(name);
    const source = sourceOf(sample);
    const line = source.lines.find(({ text }) => text.includes(right));
    assert.ok(line);
    const folder = save(filesOf(source, [{ line, text: line.text.replace(right, faulty) }], false));
    const { why } = await diagnose(folder, MAZES[sample.style].probes[0]);
    assert.match(why, reason);
    assert.match(why, /\?$/);
  });
}

/** @type {[sample: string, kind: string, reason: RegExp][]} */
const WRITTEN_CASES = [
  ["heap-rows", "row-doubled", /turns once more after the file's last row, "##\.{5}"/],
  ["padded-frame", "row-doubled", /the grid gets that row twice/],
  ["four-turns", "row-lost", /reads "##\.#C\.\.", and then line 28 reads "#\.{3}#\.\."/],
  ["stork-well", "rest-dropped", /gets "W" back\. It returns "W", where the route from there is "WW"/],
];

for (const [name, kind, reason] of WRITTEN_CASES) {
  test(`${name}, with its written ${kind}`, async () => {
    const sample = sampleNamed(name);
    const { fault, folder } = withWrittenFault(sample, kind);
    const { line, why } = await diagnose(folder, MAZES[sample.style].probes[0]);
    assert.equal(line, fault.edits[0].line.number);
    assert.match(why, reason);
  });
}

test("a program that is too long for experiments is judged by its run alone", async () => {
  const sample = sampleNamed("blocks");
  const [[name, right]] = filesOf(sourceOf(sample), [], false);
  const withHelpers = (/** @type {number} */ count) => {
    const helpers = Array.from({ length: count }, (_, at) => `int helper${at}(int n) { return n + ${at}; }\n`);
    const text = right.replace("int numcalls = 0;", "int numcalls = 1;") + helpers.join("");
    return diagnose(save(new Map([[name, text]])), MAZES[sample.style].probes[0]);
  };
  assert.match((await withHelpers(1000)).why, /the number 1 on line/);
  const { status, why } = await withHelpers(2000);
  assert.equal(status, "wrong");
  assert.doesNotMatch(why, /the number 1 on line/);
});

test("a change that leads to another of the program's solvers is no mend", async () => {
  const { folder } = withWrittenFault(sampleNamed("arrays"), "other-order");
  const { why } = await diagnose(folder, path.join(ROOT, "mazes/smallest.txt"));
  assert.match(why, /goes east\. The right search goes south/);
});
