// @ts-nocheck
// Where the tests find the site, the console program and the mazes.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = path.join(ROOT, "build/site");
export const COURSE = path.join(ROOT, "../shared/course");

/** The options of a test that reads the course's files, which are not ours to ship. */
export const NEEDS_COURSE = { skip: !existsSync(COURSE) && "the course's files are absent" };

export const coursePath = (name) => path.join(COURSE, name);
export const courseText = (name) => readFileSync(coursePath(name), "utf8");
export const galleryPath = (name) => path.join(ROOT, "mazes", `${name}.txt`);
export const galleryText = (name) => readFileSync(galleryPath(name), "utf8");

/** What the console program prints. */
export function runConsole(args, input = "") {
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync(path.join(ROOT, "build/native/triwizard"), args, options);
}

/** The console program's answer for a maze's text. */
export const solveInConsole = (text, ...flags) =>
  JSON.parse(runConsole(["solve", "-", "--json", ...flags], text));
