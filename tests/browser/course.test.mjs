// The page against the instructor's own mazes and transcripts.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  NEEDS_COURSE,
  assertHedgesDrawn,
  assertRouteDrawn,
  coursePath,
  courseText,
  until,
  useChromium,
} from "./support/index.mjs";

const site = useChromium();

// A file opens with the console's three prompts, and one was saved with an empty line at its end.
const transcriptOf = (name) => courseText(name).split("\n").slice(3).join("\n").replace(/\n\n$/, "\n");

async function upload(app, name) {
  await app.pickFile("Open…", coursePath(name));
  await until(async () => (await app.query("maze")).title === name);
}

test("a newcomer uploads maze4.txt and plays 167 calls to the 98-step route", NEEDS_COURSE, async (t) => {
  const app = await site.open(t);
  await upload(app, "maze4.txt");
  await assertHedgesDrawn(app, courseText("maze4.txt"));
  await app.click("Play");
  await app.untilState((state) => state.playing && state.calls >= 3);
  await app.field("Pause in milliseconds").fill("2");
  await app.press("Enter");

  const { calls, path, playing } = await app.untilState((state) => state.done);
  assert.deepEqual({ calls, steps: path.length, playing }, { calls: 167, steps: 98, playing: false });
  assert.ok(courseText("maze4-out2.txt").includes(`The solution is ${path} and`));
  await assertRouteDrawn(app, courseText("maze4.txt"), path);
});

test("Copy gives all 12 transcripts byte for byte", NEEDS_COURSE, async (t) => {
  const app = await site.open(t);
  await app.click("Output");
  for (const [number, solver] of [
    [1, "Boolean"],
    [2, "Directional"],
  ]) {
    await app.click("Solver", solver);
    for (const maze of ["maze0", "maze1", "maze2", "maze3", "maze3-broken", "maze4"]) {
      await upload(app, `${maze}.txt`);
      assert.equal(
        await app.copy("End", "Copy"),
        transcriptOf(`${maze}-out${number}.txt`),
        `${maze}, ${solver}`,
      );
    }
  }
});
