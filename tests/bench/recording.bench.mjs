// @ts-nocheck
import assert from "node:assert/strict";

import { atLeast, interleaved, number, times } from "./support/figures.mjs";
import { BUDGET, CALLS_IN_6X6_ROOM, sealedRoom } from "./support/mazes.mjs";

// In the slices in which the page records, without the frames between them.
async function record(text) {
  const { probe, triwizard } = window;
  const time = probe.timed(() => {
    probe.send("load", text);
    while (triwizard.internals().core.record(0.025));
  });
  probe.send("end");
  await probe.rest();
  return { time, calls: triwizard.state().calls };
}

async function recurse() {
  window.plain ??= (await WebAssembly.instantiateStreaming(fetch("../web/plain_recursion.wasm"))).instance.exports;
  let calls;
  const time = window.probe.timed(() => (calls = window.plain.calls_in_sealed_room(6)));
  return { time, calls };
}

export async function* measure(lab) {
  const page = await lab.open();
  const rateOf = (search, expectedCalls) => async () => {
    const { time, calls } = await page.evaluate(search, sealedRoom(6));
    assert.equal(calls, expectedCalls);
    return calls / time / 1000;
  };
  const [ours, plain] = await interleaved(9, rateOf(record, BUDGET), rateOf(recurse, CALLS_IN_6X6_ROOM));
  yield {
    what: "calls recorded a second",
    figure: `${times(ours / plain)} (${number(ours)} million, plain recursion ${number(plain)} million)`,
    target: atLeast(ours / plain, 0.1, 0.25),
  };
}
