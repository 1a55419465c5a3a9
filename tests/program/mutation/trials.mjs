// Puts each fault into a sample, sees by running it whether it matters, and asks for a verdict.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { execute, inParallel } from "../../interpreter/differential/processes.mjs";
import { ROOT } from "../../interpreter/support.mjs";
import { MAZES, diagnose, run, save } from "./console.mjs";
import { mechanicalFaults } from "./mechanical.mjs";
import { SAMPLE_FOLDER, faultyLines, filesOf, readSource } from "./source.mjs";

/**
 * @typedef {import("./samples.mjs").Sample} Sample
 * @typedef {import("./source.mjs").Fault} Fault
 * @typedef {{ maze: string, solver: string }} Setting
 * @typedef {object} Trial
 * @property {Sample} sample
 * @property {"java" | "cpp"} language
 * @property {Fault} fault
 * @property {boolean} traced Whether it has its trace prints.
 * @property {boolean} matters Whether it changes behaviour in this setting.
 * @property {Setting} setting
 * @property {string} folder
 * @property {import("./source.mjs").Line[]} lines Those that a right verdict may name.
 */

const NOT_COMPILED = 2;
const UNSUPPORTED = 4;

/** What a version does depends on its language and not on the diagnosis, so it is kept from run to run. */
const BEHAVIOURS = path.join(ROOT, "build/behaviours");
mkdirSync(BEHAVIOURS, { recursive: true });

/** @param {string} text */
const digest = (text) => createHash("sha256").update(text).digest("hex");

/** @param {Sample} sample */
export const sourceOf = (sample) => readSource(path.join(SAMPLE_FOLDER, "right", sample.name));

/**
 * Where the interpreter's library may lack an overload, it cannot tell whether C++ compiles.
 * @param {string} folder
 */
async function gccRefuses(folder) {
  const sources = readdirSync(folder).filter((name) => name.endsWith(".cpp")).map((name) => path.join(folder, name));
  return sources.length > 0 && (await execute(["g++", "-std=c++17", "-fsyntax-only", ...sources])).status === 1;
}

/**
 * The version with trace prints shows the search's calls too. For the shortest route only its length
 * counts. Null if the program does not compile.
 * @param {string} folder
 * @param {Sample} sample
 * @param {Setting} setting
 */
async function behaviour(folder, sample, { maze, solver }) {
  const input = sample.inputs[solver];
  const texts = readdirSync(folder).map((name) => readFileSync(path.join(folder, name), "utf8"));
  const file = path.join(BEHAVIOURS, digest(JSON.stringify([texts, readFileSync(maze, "utf8"), input])));
  if (!existsSync(file)) {
    const { out, status } = await run(folder, maze, input);
    const isRefused = status === NOT_COMPILED || (status === UNSUPPORTED && (await gccRefuses(folder)));
    writeFileSync(file, isRefused ? "" : digest(`${status} ${solver === "shortest" ? /\d+ steps/.exec(out) : out}`));
  }
  return readFileSync(file, "utf8") || null;
}

/**
 * @param {Sample} sample
 * @param {(fault: Fault) => boolean} wanted
 * @returns {Promise<Trial[]>}
 */
export async function prepareTrials(sample, wanted) {
  const source = sourceOf(sample);
  const original = save(filesOf(source, [], true));
  const { probes, all } = MAZES[sample.style];
  // Homing may take any of many routes, so a changed run need not be a faulty one.
  const solvers = Object.keys(sample.inputs).filter((solver) => solver !== "homing");
  const settings = probes.flatMap((maze) => solvers.map((solver) => ({ maze, solver })));
  const further = all.filter((maze) => !/large|wrong-way/.test(maze)).map((maze) => ({ maze, solver: solvers[0] }));
  /** @type {Map<Setting, string | null>} */
  const expected = new Map();
  for (const setting of [...settings, ...further]) expected.set(setting, await behaviour(original, sample, setting));

  /** @param {[number, Fault]} numbered */
  async function tryFault([number, fault]) {
    const folder = save(filesOf(source, fault.edits, true));
    let matters = false;
    let setting = settings[0];
    // Harmless faults take turns on the other mazes.
    for (setting of [...settings, further[number % further.length]]) {
      const seen = await behaviour(folder, sample, setting);
      if (seen === null) return [];
      matters = seen !== expected.get(setting);
      if (matters) break;
    }
    const needsTrace = fault.edits.some(({ line }) => line.isTrace);
    const lines = faultyLines(source, fault);
    return (fault.written ? [true, false] : [needsTrace || number % 2 === 0]).map((traced) => {
      const version = traced ? folder : save(filesOf(source, fault.edits, false));
      return { sample, language: source.language, fault, traced, matters, setting, lines, folder: version };
    });
  }
  const faults = [...[...source.faults, ...mechanicalFaults(source)].entries()];
  return (await inParallel(faults.filter(([, fault]) => wanted(fault)), tryFault)).flat();
}

/**
 * It has passed if a fault that matters led to its line, or one that does not was let be.
 * @param {Trial} trial
 */
export async function judge(trial) {
  const verdict = await diagnose(trial.folder, trial.setting.maze, trial.setting.solver);
  const isNamed = trial.lines.some(({ file, number }) => file === verdict.file && number === verdict.line);
  return { ...trial, verdict, passed: trial.matters ? verdict.status !== "right" && isNamed : verdict.status === "right" };
}
