// Running the project's programs and scripts from tests.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const SCRATCH = mkdtempSync(path.join(tmpdir(), "triwizard-"));
// nginx's workers run as another user.
chmodSync(SCRATCH, 0o755);
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A folder outside the checkout, removed when the tests end. */
export function scratchFolder() {
  return mkdtempSync(path.join(SCRATCH, "test-"));
}

/**
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt([program, ...rest], options = {}) {
  const result = spawnSync(program, rest, { timeout: 120_000, ...options, encoding: "utf8" });
  if (result.error) throw result.error;
  return result;
}

/**
 * The output of a command that must succeed.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, options) {
  const { status, stdout, stderr } = attempt(command, options);
  if (status !== 0) throw new Error(`${command.join(" ")} gave ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/**
 * Asks until the answer is truthy, and gives it.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} ask
 */
export async function eventually(what, ask) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited a minute for ${what}.`);
}

/**
 * The release file whose name ends so.
 * @param {string} ending
 */
export function release(ending) {
  const dist = path.join(ROOT, "build/dist");
  const name = readdirSync(dist).find((file) => file.endsWith(ending));
  if (!name) throw new Error(`build/dist has no *${ending}.`);
  return path.join(dist, name);
}

/** @param {string} archive */
export function unpack(archive) {
  const folder = scratchFolder();
  run(["cmake", "-E", "tar", "xf", archive], { cwd: folder });
  return folder;
}
