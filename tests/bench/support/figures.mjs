// @ts-nocheck
// Samples, their wording, and their targets.

export const FRAME_MS = 1000 / 60;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the sides in turn, so that a passing load falls on all alike. Gives each one's median. */
export async function interleaved(rounds, ...sides) {
  const samples = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, side] of sides.entries()) samples[at].push(await side());
  }
  return samples.map((values) => median(values.flat()));
}

export const number = (value) =>
  value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
export const ms = (value) => `${number(value)} ms`;
export const times = (ratio) => `${number(ratio)}×`;
export const megabytes = (bytes) => `${number(bytes / 1e6)} MB`;

export const target = (text, met) => ({ text, missed: !met, verdict: met ? "met" : "MISSED" });
export const under = (value, limit, word) => target(`under ${word(limit)}`, value < limit);
export const atMost = (value, limit, word) => target(`at most ${word(limit)}`, value <= limit);

export function atLeast(ratio, least, goal) {
  const floor = target(`at least ${times(least)}`, ratio >= least);
  if (!goal) return floor;
  const verdict = floor.verdict + (ratio >= goal ? ", and the goal" : ", short of the goal");
  return { ...floor, text: `${floor.text}; goal ${times(goal)}`, verdict };
}
