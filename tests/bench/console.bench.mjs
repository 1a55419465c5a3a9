// @ts-nocheck
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";

import { atLeast, atMost, interleaved, megabytes, ms, number, times } from "./support/figures.mjs";
import { BUILD } from "./support/lab.mjs";
import { CALLS_IN_6X6_ROOM, sealedRoom } from "./support/mazes.mjs";

const CONSOLE = path.join(BUILD, "native/triwizard");
const PLAIN = path.join(BUILD, "native/plain_console");

function timeToWrite(file, program, args) {
  rmSync(file, { force: true });
  const output = openSync(file, "w");
  const started = performance.now();
  const { status } = spawnSync(program, args, { input: sealedRoom(5, 6), stdio: ["pipe", output, "inherit"] });
  const time = performance.now() - started;
  closeSync(output);
  assert.equal(status, 0);
  return time;
}

async function transcript(folder) {
  const files = ["ours", "plain"].map((name) => path.join(folder, name));
  const [ours, plain] = await interleaved(
    3,
    () => timeToWrite(files[0], CONSOLE, ["solve", "-", "--solver", "boolean"]),
    () => timeToWrite(files[1], PLAIN, []),
  );
  const [printed, expected] = files.map((file) => readFileSync(file));
  assert.ok(printed.equals(expected), "The two programs printed different transcripts");
  return {
    what: `a transcript of ${megabytes(printed.length)}, to a file`,
    figure: `${times(plain / ours)} as fast (${ms(ours)}, cout and endl ${ms(plain)})`,
    target: atLeast(plain / ours, 5),
  };
}

function streamRoom(side) {
  const script = 'env time -f %M "$0" solve - --max-calls 0 | tail -n 20';
  const { stdout, stderr } = spawnSync("sh", ["-c", script, CONSOLE], { input: sealedRoom(side), encoding: "utf8" });
  return { calls: Number(/There were (\d+) total calls/.exec(stdout)[1]), bytes: Number(stderr) * 1024 };
}

function memory() {
  const [short, long] = [streamRoom(5), streamRoom(6)];
  assert.equal(long.calls, CALLS_IN_6X6_ROOM);
  return {
    what: `peak memory, printing ${number(long.calls)} calls`,
    figure: `${times(long.bytes / short.bytes)} (${megabytes(long.bytes)}, ${megabytes(short.bytes)} for ${number(short.calls)} calls)`,
    target: atMost(long.bytes / short.bytes, 1.1, times),
  };
}

export async function* measure() {
  const folder = mkdtempSync(path.join(os.tmpdir(), "triwizard-bench-"));
  try {
    yield transcript(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
  yield memory();
}
