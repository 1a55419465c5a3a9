// @ts-nocheck
import assert from "node:assert/strict";

import { build } from "esbuild";

import { ROOT } from "../browser/support/files.mjs";
import { atLeast, interleaved, ms, times } from "./support/figures.mjs";
import { generated } from "./support/mazes.mjs";

async function recordRoute() {
  const started = performance.now();
  await window.triwizard.load(window.mazeText);
  const time = performance.now() - started;
  window.probe.send("end");
  const steps = window.triwizard.state().path.length;
  await window.probe.rest();
  return { time, steps };
}

function findRoute() {
  const started = performance.now();
  const rows = window.mazeText.trimEnd().split("\n").slice(1);
  const grid = new window.PF.Grid(rows[0].length, rows.length);
  const ends = {};
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === "#") grid.setWalkableAt(x, y, false);
      else if (row[x] !== " ") ends[row[x]] = [x, y];
    }
  });
  const path = new window.PF.BreadthFirstFinder().findPath(...ends.H, ...ends.C, grid);
  return { time: performance.now() - started, steps: path.length - 1 };
}

export async function* measure(lab) {
  const peer = await build({ entryPoints: ["pathfinding"], absWorkingDir: ROOT, bundle: true, write: false, globalName: "PF" });
  // A page each, so that neither side collects the other's garbage.
  const pages = [await lab.open(), await lab.open()];
  await pages[1].evaluate(`${peer.outputFiles[0].text}; window.PF = PF; 0`);
  const text = generated("perfect", 1001);
  for (const page of pages) await page.evaluate((maze) => void (window.mazeText = maze), text);

  const lengths = new Set();
  const side = (page, solve) => async () => {
    const { time, steps } = await page.evaluate(solve);
    lengths.add(steps);
    return time;
  };
  const [ours, theirs] = await interleaved(11, side(pages[0], recordRoute), side(pages[1], findRoute));
  assert.equal(lengths.size, 1, "The two sides found different routes");
  yield {
    what: "text to recorded route, 1,001×1,001",
    figure: `${times(theirs / ours)} as fast (${ms(ours)}, pathfinding ${ms(theirs)})`,
    target: atLeast(theirs / ours, 5, 10),
  };
}
