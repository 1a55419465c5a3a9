// window.triwizard, which course pages are written against.
import assert from "node:assert/strict";
import { test } from "node:test";

import { galleryText, solveInConsole, useChromium } from "./support/index.mjs";

const site = useChromium();

test("load gives the console's run for every solver and option", async (t) => {
  const app = await site.open(t);
  const text = galleryText("loops");
  for (const solver of ["boolean", "directional", "homing", "shortest"]) {
    for (const [options, flags] of [
      [{}, []],
      [{ order: "WESN", keepMarks: true }, ["--order", "WESN", "--keep-marks"]],
    ]) {
      await app.load(text, { solver, ...options });
      const { calls, path } = await app.outcome();
      const expected = solveInConsole(text, "--solver", solver, ...flags);
      assert.deepEqual({ calls, path }, { calls: expected.calls, path: expected.path }, `${solver} ${flags}`);
    }
  }
});

test("state is up to date as soon as seek returns", async (t) => {
  const app = await site.open(t);
  const states = await app.page.evaluate(async () => {
    await window.triwizard.load(".#\n.C\nH#");
    const steps = Array.from({ length: window.triwizard.state().lastStep + 1 }, (_, step) => step);
    return [...steps, ...steps.toReversed(), -5, 1e12].map((step) => {
      window.triwizard.seek(step);
      return window.triwizard.state();
    });
  });
  const { lastStep } = states[0];
  const forwards = states.slice(0, lastStep + 1);
  assert.deepEqual(states.slice(lastStep + 1), [...forwards.toReversed(), forwards[0], forwards[lastStep]]);
  for (const [step, state] of forwards.entries()) {
    assert.deepEqual([state.step, state.depth, state.done], [step, state.stack.length, step === lastStep]);
    assert.equal(state.path, step === lastStep ? "NE" : null);
  }
  const onCup = forwards.find((state) => state.calls === 4);
  assert.deepEqual(onCup.stack, [
    { row: 2, col: 0 },
    { row: 1, col: 0 },
    { row: 1, col: 1 },
  ]);
});

test("a deep stack is given as its innermost 1,000 frames", async (t) => {
  const app = await site.open(t);
  await app.load(`H${".".repeat(1498)}C`);
  await app.send("cup");
  const { depth, stack } = await app.state();
  assert.deepEqual([depth, stack.length, stack[0].col, stack[999].col], [1500, 1000, 500, 1499]);
});

test("load rejects with the reader's message, and changes nothing", async (t) => {
  const app = await site.open(t, { address: "#step=9" });
  const before = await app.state();
  await assert.rejects(app.load("#####\n#H H#\n#C  #\n#####"), /line 2/);
  await assert.rejects(app.load("H.C", { solver: "psychic" }), /no such solver/);
  await assert.rejects(app.load("H.C", { order: "NNNN" }), /no direction order/);
  await assert.rejects(app.load(null), /A maze is a string/);
  assert.deepEqual(await app.state(), before);
});

test("play and pause run and hold playback, and link leads back to the moment", async (t) => {
  const app = await site.open(t, { address: "#maze=loops&solver=homing" });
  await app.page.evaluate(() => window.triwizard.play());
  await app.untilState((state) => state.calls >= 3);
  await app.page.evaluate(() => window.triwizard.pause());
  const paused = await app.state();
  await app.idle();
  assert.deepEqual(await app.state(), { ...paused, playing: false, done: false });

  const link = await app.page.evaluate(() => window.triwizard.link());
  const other = await site.open(t, { address: new URL(link).hash });
  assert.deepEqual(await other.state(), paused);
});
