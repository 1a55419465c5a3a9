// Check my output and Predict.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, distance, galleryText, look, runConsole, until, useChromium } from "./support/index.mjs";

const site = useChromium();
const FINDER = galleryText("mistake-finder");
const outputWith = (...flags) => runConsole(["solve", "-", ...flags], FINDER);

test("a pasted output in the wrong order is diagnosed, and its run can be played", async (t) => {
  const app = await site.open(t, { address: "#maze=mistake-finder&pause=0" });
  const theirs = outputWith("--order", "ESWN").replace(
    /Patronus has arrived at (\d+) (\d+)/g,
    "Visiting ($1, $2)",
  );
  await app.click("Check my output");
  await app.paste(theirs);
  await app.click("Check");
  const report = await app.query("report");
  assert.equal(report.match, false);
  assert.match(report.diagnoses.join(), /order/i);
  assert.equal(report.difference.yours, theirs.split("\n")[report.difference.line - 1]);
  assert.equal((await app.state()).calls, 1, "playback stands just before the first difference");

  const isTheirs = (colour) => distance(colour, [0xe3, 0xa6, 0xff]) < 20;
  const atDifference = (await look(app, FINDER))(isTheirs, 0.5);
  assert.ok(atDifference.includes("3,5"), "their move is drawn");
  await app.click("Play your run");
  assert.ok((await look(app, FINDER))(isTheirs, 0.5).length > atDifference.length);
  await app.click("Lines");
  assert.ok(await app.has("your lines"));
});

test("an uploaded right output matches, and prose is never a match", async (t) => {
  const app = await site.open(t, { address: "#maze=mistake-finder" });
  await app.click("Check my output");
  await app.pickFile("Open a file…", {
    name: "out.txt",
    buffer: Buffer.from(`\ufeff${outputWith()}`, "utf16le"),
  });
  assert.equal((await until(() => app.query("report"))).match, true);
  assert.equal((await app.state()).done, true);

  await app.click("Check my output");
  await app.field().fill("It works, honestly.");
  await app.click("Check");
  assert.equal((await app.query("report")).match, false);
});

const nextQuestion = (app) => until(async () => (await app.query("quiz")).question, "a question");

for (const [pointer, options, opener] of [
  ["mouse", {}, ["Predict"]],
  ["finger", PHONE, ["More", "Predict"]],
]) {
  test(`Predict by ${pointer} hides the answers, explains a wrong one and keeps the score`, async (t) => {
    const app = await site.open(t, { address: "#maze=dead-ends&pause=0&panel=tree", ...options });
    await app.click(...opener);
    assert.match((await nextQuestion(app)).prompt, /Which square does solve\(3, 1\) call next/);
    const telling = ["timeline", "Tree", "calls", "Output", "output", "Compare"];
    assert.deepEqual(
      (await app.controlNames()).filter((name) => telling.includes(name)),
      [],
    );
    const { step } = await app.state();
    await app.press("End", "c", "ArrowRight");
    assert.equal((await app.state()).step, step, "no key gets past an open question");
    await app.press("Escape");

    await app.clickSquare(3, 2);
    const wrong = await nextQuestion(app);
    assert.equal(wrong.right, false);
    assert.match(wrong.feedback, /north/i);

    let right = 0;
    for (let asked = 1; asked < 4; asked++) {
      const before = await app.state();
      await app.click("Continue");
      await app.untilState((state) => state.step > before.step && !state.playing);
      await app.click((await nextQuestion(app)).choices[0][0]);
      const answered = await nextQuestion(app);
      assert.equal(answered.right, answered.choices[0][1] === "right");
      right += Number(answered.right);
    }
    await app.click("Finish");
    assert.equal((await app.query("quiz")).total, `${right} of 4`);
    await app.click("Try again");
    await nextQuestion(app);
    await app.clickSquare(2, 1);
    assert.equal((await app.query("quiz")).total, "1 of 1");
    await app.click("Finish", "Leave Predict");
    assert.ok(await app.has("timeline"));
  });
}
