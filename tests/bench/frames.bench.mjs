// @ts-nocheck
import assert from "node:assert/strict";

import { FRAME_MS, atMost, interleaved, median, ms, target, times, under } from "./support/figures.mjs";
import { generated } from "./support/mazes.mjs";

const VIEWS = [
  { name: "steps", tab: "steps", heat: 0 },
  { name: "output", tab: "output", heat: 0 },
  { name: "call tree", tab: "tree", heat: 0 },
  { name: "compare", tab: "compare", heat: 0 },
  { name: "heat map", tab: "steps", heat: 1 },
];

/** Plays from a share of the way through the run, and gives the time of each frame. */
async function play({ tab, heat, from, pause, frames }) {
  const { probe, triwizard } = window;
  const settings = { motion: "reduced", tab, heat, "play-grain": "move", "pause-time": pause };
  for (const setting of Object.entries(settings)) probe.send(...setting);
  triwizard.seek(triwizard.state().lastStep * from);
  await probe.rest();
  probe.send("motion", "full");
  probe.send("play");
  await probe.nextFrame();
  const frameTimes = [];
  while (frameTimes.length < frames) frameTimes.push(await probe.nextFrame());
  if (!triwizard.state().playing) throw new Error("The run ended before it was measured");
  probe.send("pause");
  probe.send("motion", "reduced");
  await probe.rest();
  return frameTimes;
}

async function countWhileIdle() {
  const { probe } = window;
  probe.send("motion", "full");
  await probe.rest();
  const before = { ...probe };
  await new Promise((resolve) => setTimeout(resolve, 3000));
  return { frames: probe.frames - before.frames, draws: probe.draws - before.draws, drawsBefore: before.draws };
}

export async function* measure(lab) {
  const pages = [await lab.open(generated("perfect", 2001)), await lab.open(generated("perfect", 21))];
  const playing = (page, view) => {
    let round = 0;
    // A pause of 16 ms makes a move in every frame.
    return () => page.evaluate(play, { ...view, from: 0.3 + 0.15 * round++, pause: 16, frames: 10 });
  };
  for (const view of VIEWS) {
    const [large, small] = await interleaved(3, ...pages.map((page) => playing(page, view)));
    yield {
      what: `frame at 2,001×2,001, ${view.name}`,
      figure: `${times(large / small)} (${ms(large)}, ${ms(small)} at 21×21)`,
      target: atMost(large / small, 1.5, times),
    };
  }

  const fastest = [];
  for (const view of VIEWS) {
    fastest.push({ ...view, time: median(await pages[0].evaluate(play, { ...view, from: 0.5, pause: 0, frames: 9 })) });
  }
  const worst = fastest.toSorted((a, b) => b.time - a.time)[0];
  yield {
    what: "frame at 2,001×2,001 at top speed, slowest view",
    figure: `${ms(worst.time)} (${worst.name})`,
    target: under(worst.time, FRAME_MS, ms),
  };

  const { frames, draws, drawsBefore } = await pages[0].evaluate(countWhileIdle);
  assert.ok(drawsBefore > 0, "The probe saw no drawing at all");
  yield { what: "3 s at rest", figure: `${frames} frames, ${draws} draw calls`, target: target("none", frames + draws === 0) };
}
