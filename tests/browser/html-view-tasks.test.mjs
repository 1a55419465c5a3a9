// Loading a maze, Check my output, Predict and sharing in the HTML view, by keyboard alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { galleryPath, until, useChromium } from "./support/index.mjs";
import { KeyboardUser } from "./support/keyboard-user.mjs";

const site = useChromium();
const FORK = "text=.%23%23%0AH.C";

async function openView(t, parameters = "") {
  const app = await site.open(t, { address: `#view=html&${parameters}` });
  return { app, page: app.page, user: new KeyboardUser(app) };
}

async function pickFile(user, file) {
  const chooser = user.page.waitForEvent("filechooser");
  await user.push("Open a file…");
  await (await chooser).setFiles(file);
}

test("a maze comes from the gallery, a file or the generator, and Undo brings back the last", async (t) => {
  const { page, user } = await openView(t);
  await user.use("combobox", "Gallery", "ArrowDown");
  const [, second] = (await user.app.query("gallery"))[1];
  await user.hears(second);
  await pickFile(user, galleryPath("dead-ends"));
  await user.hears("dead-ends.txt, 7 by 13 squares.");

  await user.push("Generate…");
  await user.choose("Kind", "With");
  await user.type("Rows", "2", "Enter");
  assert.match(await page.getByRole("alert").innerText(), /5/);
  await user.type("Rows", "9", "Enter");
  await user.hears("9 by 21 squares.");
  assert.equal(await user.focused(), "Generate…");
  await user.push("Undo");
  await user.hears("dead-ends.txt");
});

test("the paste box says what is wrong and where, and keeps its text", async (t) => {
  const { app, page, user } = await openView(t);
  await user.push("Paste or type…");
  assert.equal(await user.focused(), "Maze text");
  await page.keyboard.type("4 5\n#####\n#H? #\n#  C#\n#####");
  assert.match(await user.read("Paste a maze", "dialog"), /Line 3, column 3/);
  await app.press("Escape");
  assert.equal(await user.focused(), "Paste or type…");
  await app.press("Enter");
  await user.push("Go to the problem");
  await app.press("Delete", " ");
  assert.match(
    await user.read("Paste a maze", "dialog"),
    /4 rows by 5 columns, starting at \(1, 1\)/,
  );
  await user.push("Use this maze");
  await user.hears("Pasted maze, 4 by 5 squares.");
});

test("an unknown legend is explained by roles and ends", async (t) => {
  const { app, user } = await openView(t);
  await user.push("Paste or type…");
  await user.paste("Maze text", "QQQQ\nQ?!Q\nQ  Q\nQQQQ");
  await user.push("These are right");
  assert.match(
    await user.read("Paste a maze", "dialog"),
    /4 rows by 4 columns, starting at \(1, 2\)/,
  );
  await user.choose("Character ?", "Start");
  await user.choose("Character !", "Hedge");
  await user.type("Or the cup at row, column", "2, 2", "Enter");
  await user.push("Use this maze", "End");
  assert.equal((await app.state()).path, "SE");
});

test("Check my output leads to the whole report", async (t) => {
  const { app, page, user } = await openView(t, FORK);
  await user.push("Check my output…");
  await user.paste("Your program's output", "at 1 0\nat 1 1\nat 1 2\n");
  await user.push("Check");
  const { verdict, difference, diagnoses } = await app.query("report");
  assert.equal(await user.focused(), verdict);
  const report = await user.read("report", "group");
  for (const words of [
    "Yours: at 1 1",
    "Right: at 0 0",
    difference.why,
    diagnoses[0][1],
    "Visits: different",
    "Route: absent",
  ]) {
    assert.ok(report.includes(words), `${words} is not in ${report}`);
  }
  await user.use("slider", "Moves shown", "End");
  await user.hears("Line 3 arrives at (1, 2).");
  assert.equal(await page.getByRole("gridcell", { name: /your run/ }).count(), 3);
  await user.push("Lines");
  assert.match(await user.read("lines", "group"), /1 at 1 0 arrival 2 at 1 1 wrong arrival/);

  await user.push("Check my output…");
  await pickFile(user, {
    name: "out.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("at 1 0\nat 0 0\nat 1 1\nat 1 2\n"),
  });
  await page.getByText("Some mistakes hide on this maze").waitFor();
  assert.equal((await app.query("report")).match, true);
  await user.push("Close the report");
  assert.notEqual(await user.focused(), "nothing");
});

test("a user's text stays text", async (t) => {
  const { page, user } = await openView(t, FORK);
  const markup = "<b id=bold>x</b>";
  await pickFile(user, {
    name: "<i id=bold>.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("H.C"),
  });
  await page.getByRole("heading", { name: "Maze: <i id=bold>.txt" }).waitFor();
  await user.push("Check my output…");
  await user.paste("Your program's output", `${markup} 0 0\n${markup} 0 2\n`);
  await user.push("Check", "Lines");
  assert.ok((await user.read("lines", "group")).includes(markup));
  assert.equal(await page.locator("#bold").count(), 0);
});

test("Predict asks, gives feedback and keeps the score", async (t) => {
  const { app, page, user } = await openView(t, `${FORK}&pause=0`);
  await user.push("Predict");
  assert.equal(await user.focused(), "Start");
  assert.equal(await page.getByRole("slider").count(), 0);
  assert.equal(await page.getByRole("button", { name: "Output", exact: true }).count(), 0);
  const tally = { right: 0, asked: 0 };
  for (;;) {
    await app.press("Enter");
    await app.untilState(({ playing }) => !playing);
    if ((await app.state()).done) break;
    const { prompt } = (await app.query("quiz")).question;
    await until(async () => (await user.focused()) === prompt, "the question to take the focus");
    if (tally.asked++ === 0) {
      await user.enterGrid();
      await app.press("ArrowRight", "Enter");
      await user.hears("Not quite.");
      await user.tabTo(await user.find("button", "Continue"));
      continue;
    }
    await app.press("Tab", "Enter");
    const { feedback } = (await app.query("quiz")).question;
    await user.hears(feedback);
    if (feedback.startsWith("Right")) tally.right++;
    assert.equal(await user.focused(), "Continue");
  }
  assert.ok(tally.asked > 1);
  assert.match(
    await user.read(`You got ${tally.right} of ${tally.asked} right`, "dialog"),
    /Which square is called next \d of \d/,
  );
  await user.push("Leave Predict");
  assert.equal(await app.query("quiz"), null);
  assert.notEqual(await user.focused(), "nothing");
});

test("the link is copied, and every export is saved", async (t) => {
  const { app, page, user } = await openView(t, `${FORK}&step=12`);
  await user.push("Copy a link");
  await user.hears(/copied/i);
  assert.equal(await app.clipboard(), await page.evaluate(() => window.triwizard.link()));
  await user.unfold("Save and copy");
  const exports = {
    "the maze": /^\.##\nH\.C\n$/,
    "the transcript": /EE/,
    "the route as SVG": /<svg/,
    "the tree as SVG": /<svg/,
  };
  for (const [name, content] of Object.entries(exports)) {
    const download = page.waitForEvent("download");
    await user.push(`Save ${name}`);
    assert.match(readFileSync(await (await download).path(), "utf8"), content);
  }
});
