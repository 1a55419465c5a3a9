// @ts-nocheck
import assert from "node:assert/strict";

import { galleryText } from "../browser/support/files.mjs";
import { megabytes, ms, number, target, under } from "./support/figures.mjs";
import { openField } from "./support/mazes.mjs";

const DEPTH = 4_000_000;

// WebAssembly memory never shrinks, so its size is the peak.
const memoryOf = (page) => page.evaluate(() => window.triwizard.internals().core.memoryBytes);

async function useEveryView() {
  const { probe } = window;
  for (const command of [["deepest"], ["heat", 1], ["tab", "output"], ["tab", "tree"], ["tab", "steps"], ["heat", 0]]) {
    probe.send(...command);
    await probe.rest();
  }
  return window.triwizard.state().depth;
}

async function solve(text) {
  const started = performance.now();
  await window.triwizard.load(text);
  return performance.now() - started;
}

function abandonAt([text, depth]) {
  const { probe, triwizard } = window;
  probe.send("load", text);
  probe.send("end");
  while (triwizard.state().depth < depth && triwizard.internals().core.record(0.001));
  const before = triwizard.state();
  const time = probe.timed(() => probe.send("cancel"));
  return { time, depth: before.depth, stopped: before.recording && !triwizard.state().recording };
}

/** The brightness of each row of pixels in the stack's list. */
function stackRows([left, top, width, height]) {
  window.triwizard.internals().core.settle();
  window.dispatchEvent(new Event("resize"));
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(document.getElementById("canvas"), -left, -top);
  return Array.from({ length: height }, (_, y) => copy.getImageData(0, y, width, 1).data.reduce((sum, byte) => sum + byte));
}

/** By how many pixels the picture has moved, if it is otherwise exactly the same. */
function shiftBetween(before, after) {
  const shifts = Array.from({ length: 121 }, (_, at) => at - 60);
  return shifts.find((shift) => before.every((row, y) => (after[y + shift] ?? row) === row));
}

/** Turns the wheel at the far end of the stack, where a float could no longer tell rows apart. */
async function scrollShifts(page) {
  const { controls } = await page.evaluate(() => window.triwizard.internals().core.query("layout"));
  const [left, top, width, height] = controls.find(({ name }) => name === "frames").area.map((n) => Math.round(n / 1000));
  const turnWheel = async (pixels) => {
    await page.mouse.move(left + width / 2, top + height / 2);
    await page.mouse.wheel(0, pixels);
    await page.mouse.move(0, 0);
    await page.evaluate(() => window.probe.rest());
    return page.evaluate(stackRows, [left + 8, top + 8, width - 32, height - 16]);
  };
  const first = await turnWheel(0);
  const pictures = [await turnWheel(1e9)];
  assert.notDeepEqual(pictures[0], first, "The stack did not scroll");
  while (pictures.length <= 6) pictures.push(await turnWheel(-25));
  return pictures.slice(1).map((picture, at) => shiftBetween(pictures[at], picture));
}

export async function* measure(lab) {
  const course = await lab.open(galleryText("large"));
  await course.evaluate(useEveryView);
  const small = await memoryOf(course);
  yield { what: "the gallery's largest maze", figure: megabytes(small), target: under(small, 32e6, megabytes) };

  const text = openField(2000);
  const page = await lab.open();
  const abandoned = await page.evaluate(abandonAt, [text, DEPTH * 0.75]);
  yield {
    what: "abandoning a 2,000×2,000 field",
    figure: `${ms(abandoned.time)}, ${number(abandoned.depth)} deep`,
    target: target("it stops", abandoned.stopped),
  };

  const time = await page.evaluate(solve, text);
  assert.equal(await page.evaluate(useEveryView), DEPTH);
  const shifts = await scrollShifts(page);
  const deep = await memoryOf(page);
  yield {
    what: `then solving it, ${number(DEPTH)} deep`,
    figure: `${megabytes(deep)}, in ${ms(time)}`,
    target: under(deep, 400e6, megabytes),
  };
  yield {
    what: "scrolling the far end of that stack",
    figure: `${shifts.map((shift) => shift ?? "uneven").join(", ")} pixels`,
    target: target("equal steps", shifts.every((shift) => shift && shift === shifts[0])),
  };
}
