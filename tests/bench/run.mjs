// @ts-nocheck
// node tests/bench/run.mjs NAME... runs each NAME.bench.mjs, which yields its figures.
import os from "node:os";

import { Lab } from "./support/lab.mjs";

async function report(name, lab) {
  const { measure } = await import(`./${name}.bench.mjs`);
  for await (const { what, figure, target } of measure(lab)) {
    console.log(`| \`${name}\` | ${what} | ${figure} | ${target.text} | ${target.verdict} |`);
    if (target.missed) process.exitCode ||= 1;
  }
}

const started = performance.now();
const lab = await Lab.start();
console.log(
  `${os.cpus().length} cores of ${os.cpus()[0].model}, load ${os.loadavg()[0].toFixed(1)}, ` +
    `Chromium ${lab.browser.version()} with software GL\n`,
);
console.log("| benchmark | what | figure | target | result |\n|---|---|---|---|---|");
for (const name of process.argv.slice(2)) {
  try {
    await report(name, lab);
  } catch (error) {
    console.error(`${name} could not be measured:`, error);
    process.exitCode = 2;
  }
  await lab.closePages();
}
await lab.close();
console.log(`\nMeasured in ${Math.round((performance.now() - started) / 1000)} s.`);
