// My program: from a drop to the verdict, and from an edit to the next.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { FAULTY, LINE, OPEN, RIGHT, SOLUTIONS } from "../interpreter/support.mjs";
import { SAMPLE_FOLDER, filesOf, readSource } from "../program/mutation/source.mjs";
import { Driver, PHONE, galleryText, look, isPatronus, until, useChromium } from "./support/index.mjs";
import { violations } from "./support/keyboard-user.mjs";
import { iframe, openCourse } from "./support/servers.mjs";
import { drop } from "./teach/support.mjs";

const site = useChromium();

const untilVerdict = (app, tone) => until(() => app.query("verdict").then((its) => its.tone === tone && its.text), `a ${tone} verdict`);

/** A folder with the faulty program, and more clutter than could be read. */
function faultyProject(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "triwizard-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(path.join(folder, ".git"));
  writeFileSync(path.join(folder, ".git/pack"), Buffer.alloc(17 << 20));
  writeFileSync(path.join(folder, "main.cpp"), FAULTY);
  return folder;
}

test("two dropped Java files are found right, and their run is drawn", async (t) => {
  const app = await site.open(t, { address: "#maze=dead-ends" });
  await drop(app, ...["Maze", "RunTournament"].map((name) => path.join(SOLUTIONS.java, `src/${name}.java`)));
  await untilVerdict(app, "good");
  await app.untilState(({ done }) => done);
  await app.send("visit", "3,3");
  assert.deepEqual((await look(app, galleryText("dead-ends")))(isPatronus), ["3,3"]);
});

for (const [screen, options] of [["a laptop", {}], ["a phone", PHONE]]) {
  test(`on ${screen}, a dropped folder leads to its faulty line, which is mended, saved and kept`, async (t) => {
    const app = await site.open(t, { address: "#view=html", ...options });
    const { page } = app;
    await drop(app, faultyProject(t));
    assert.match(await untilVerdict(app, "bad"), new RegExp(`ine ${LINE}\\b`));
    await page.getByRole("region", { name: "Verdict" }).getByText("Reads the maze").waitFor();
    assert.deepEqual(await violations(page), []);

    await page.getByRole("region", { name: "Details" }).getByRole("button", { name: "Edit" }).click();
    const editor = page.getByRole("dialog", { name: "main.cpp" });
    await editor.getByRole("textbox").waitFor();
    await app.press(...Array("== '.';".length).fill("Backspace"));
    await page.keyboard.type(`${OPEN};`);
    await editor.getByText(await untilVerdict(app, "good")).waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), editor.getByRole("button", { name: "Save" }).click()]);
    assert.equal(readFileSync(await download.path(), "utf8"), RIGHT);

    await page.reload();
    await app.ready();
    await untilVerdict(app, "good");
  });
}

for (const [screen, options] of [["a short window", { viewport: { width: 800, height: 500 } }], ["a phone", PHONE]]) {
  test(`in ${screen}, a fault in a helper shows the patronus, and Edit opens its file`, async (t) => {
    const app = await site.open(t, { address: "#maze=dead-ends", ...options });
    await drop(app, faultyProject(t));
    await untilVerdict(app, "bad");
    await until(async () => (await look(app, galleryText("dead-ends")))(isPatronus).includes("3,10"), "the patronus");
    await app.click("Edit source");
    await app.page.getByRole("dialog", { name: "main.cpp" }).getByRole("textbox").waitFor();
  });
}

test("the page's experiments find a missing statement", async (t) => {
  const app = await site.open(t, { address: "#maze=dead-ends" });
  const source = readSource(path.join(SAMPLE_FOLDER, "right/heron-lamp"));
  const line = source.lines.find(({ text }) => text.includes("answer = answer.substring"));
  const files = Object.fromEntries(filesOf(source, [{ line, text: "" }], true));
  const { why } = await app.page.evaluate((all) => window.triwizard.diagnose(all), files);
  assert.match(why, new RegExp(`to do with answer is missing next to line ${line.number + 1}\\b`));
});

test("a hurried student pastes into the maze's box, on another maze, mid-lesson, reloads and opens a second tab", async (t) => {
  const app = await site.open(t, { address: "#lesson=returns&page=8" });
  await app.click("Paste…");
  await app.paste(FAULTY);
  await app.press("ControlOrMeta+Enter");
  const verdict = await untilVerdict(app, "bad");
  assert.match(verdict, new RegExp(`ine ${LINE}\\b`));
  assert.ok(await app.has("Details"), "the lesson's page hides none of the program's tabs");

  const second = new Driver(await app.page.context().newPage());
  await second.page.goto(site.url);
  await second.ready();
  assert.match(await untilVerdict(second, "bad"), new RegExp(`ine ${LINE}\\b`));
  await second.page.locator("#canvas").focus();
  await second.paste(RIGHT);
  await second.page.reload();
  await second.ready();
  await untilVerdict(second, "good");
});

test("the HTML view shows what the program drew", async (t) => {
  const app = await site.open(t, { address: "#maze=dead-ends&view=html" });
  await drop(app, ...["Maze", "RunTournament"].map((name) => path.join(SOLUTIONS.java, `src/${name}.java`)));
  await untilVerdict(app, "good");
  await until(async () => (await app.state()).done);
  await app.page.getByRole("button", { name: "Your canvas" }).click();
  const drawing = app.page.getByRole("img", { name: "What your program drew" });
  await drawing.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await drawing.boundingBox();
  const picture = await app.picture();
  const colourOf = (row, col) => String(picture.colourAt({ x: x + ((col + 0.15) * width) / 13, y: y + ((row + 0.15) * height) / 7 }));
  assert.equal(colourOf(0, 0), colourOf(6, 12));
  assert.notEqual(colourOf(0, 0), colourOf(1, 1));
  assert.deepEqual(await violations(app.page), []);
});

test("diagnose gives the verdict, and rejects a run that another has replaced", async (t) => {
  const { page } = await site.open(t, { address: "#maze=dead-ends" });
  const [first, second] = await page.evaluate(
    (sources) => Promise.all(sources.map((text) => window.triwizard.diagnose({ "main.cpp": text }).catch((error) => error.message))),
    [RIGHT, FAULTY],
  );
  assert.match(first, /took its place/);
  assert.deepEqual([second.file, second.line], ["main.cpp", LINE]);
});

test("an embed diagnoses by message, unless programs are off", async (t) => {
  for (const programs of ["on", "off"]) {
    const { page } = await openCourse(t, site, iframe(`${site.url}#maze=dead-ends&programs=${programs}`));
    const request = { triwizard: 1, id: 1, method: "diagnose", args: [{ "main.cpp": FAULTY }] };
    await page.evaluate((message) => frames[0].postMessage(message, "*"), request);
    const { result, error } = await until(() => page.evaluate(() => window.heard.find(({ id }) => id === 1)));
    assert.deepEqual([result?.line, Boolean(error)], programs === "on" ? [LINE, false] : [undefined, true]);
  }
});
