// What Check my output has found.
import { capitalised, command, pagedList, row, slider } from "./controls.js";
import { h } from "./dom.js";

/** @typedef {import("./controls.js").Context} Context */

/** @param {{ line: number, yours: string, right: string, why: string }} difference */
function firstDifference({ line, yours, right, why }) {
  return h(
    "div",
    {},
    h("h3", {}, `First difference: line ${line}`),
    h("p", { class: "box" }, "Yours: ", h("code", {}, yours || "(the output ends here)")),
    h("p", { class: "box" }, "Right: ", h("code", {}, right || "(nothing more)")),
    h("p", {}, why),
  );
}

/** @param {Context} context */
function trail(context) {
  const { shown, length, playing, move } = context.report.trail;
  const seek = {
    value: shown,
    max: length,
    moving: playing,
    act: context.send.bind(null, "trail-seek"),
  };
  return h(
    "div",
    {},
    h("h3", {}, "Your run"),
    row(command(context, playing ? "Pause your run" : "Play your run", "trail-play"), move),
    slider("hv-trail", "Moves shown", seek),
  );
}

/** @param {Context} context */
function suggestions(context) {
  /** @type {string[][]} */
  const mazes = context.view.locked ? [] : context.report.suggestions;
  return (
    mazes.length > 0 &&
    h(
      "div",
      {},
      h("h3", {}, "Some mistakes hide on this maze"),
      h("p", {}, "Open this one, save it from Share, run your program on it and check that too."),
      row(mazes.map(([name, title]) => command(context, title, `gallery ${name}`))),
    )
  );
}

/** @param {string[]} aspect */
const aspectItem = ([name, finding, detail]) =>
  h("li", {}, `${capitalised(name)}: ${finding}`, detail && ` (${detail})`);

/** @param {string[]} diagnosis */
const likelyMistake = ([title, hint]) => [
  h("h3", {}, `Likely mistake: ${title}`),
  h("p", {}, hint),
];

/** @param {Context} context */
export function report(context) {
  const { match, verdict, difference, diagnoses, note, aspects } = context.report;
  return [
    h("p", { id: "hv-verdict", tabindex: -1, class: match ? "box right" : "box wrong" }, verdict),
    difference && firstDifference(difference),
    h("div", {}, diagnoses.flatMap(likelyMistake), note && h("p", { class: "quiet" }, note)),
    suggestions(context),
    context.report.trail.length > 0 && trail(context),
    aspects.length > 0 &&
      h("div", {}, h("h3", {}, "What was compared"), h("ul", {}, aspects.map(aspectItem))),
    row(
      difference && command(context, "Go to the difference", "difference"),
      command(context, "Check again…", "dialog check"),
      command(context, "Close the report", "close-report"),
    ),
  ];
}

/** @param {Context} context */
export const lines = (context) =>
  pagedList(context, "lines", "lines", ([text, role], number) =>
    h(
      "li",
      { class: role.startsWith("wrong") ? "wrong" : undefined },
      h("small", {}, `${number} `),
      h("code", {}, text),
      h("em", {}, ` ${role}`),
    ),
  );
