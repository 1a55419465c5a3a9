// The call stack, and the panels that share the place below it.
import {
  capitalised,
  command,
  grouped,
  pagedList,
  row,
  section,
  table,
  unseen,
} from "./controls.js";
import { h } from "./dom.js";
import { lines, report } from "./report.js";

/** @typedef {import("./controls.js").Context} Context */

/**
 * @param {{ depth: number, call: string, status: string, ways: string[][] }} frame
 * @param {number} place From 1, which is the running call.
 */
function stackFrame({ depth, call, status, ways }, place) {
  const chips = ways.map(([way, fate]) =>
    h("span", { "data-fate": fate }, `${way}: ${fate}`, unseen(". ")),
  );
  return h(
    "li",
    { key: depth, "aria-current": place === 1 || undefined },
    h("small", {}, unseen("Depth "), `${depth} `),
    h("code", {}, call),
    h("em", {}, ` ${status}`, unseen(". ")),
    h("div", { class: "row" }, chips),
  );
}

/** @param {Context} context */
export function stack(context) {
  const { depth, calls } = context.moment;
  const counts = `Depth ${grouped(depth)}, calls ${grouped(calls)}. `;
  return section(
    "hv-stack",
    "Call stack",
    h(
      "p",
      { class: "quiet" },
      counts,
      depth > 0 ? "The running call is first." : "The stack is empty.",
    ),
    pagedList(context, "stack", "calls", stackFrame),
  );
}

/** @param {Context} context */
function steps({ query, send }) {
  /** @type {(line: any, at: number) => import("./dom.js").Child} */
  const line = ({ text, indent, current, breaks }, at) =>
    h(
      "li",
      { "aria-current": current ? "step" : undefined },
      h("input", {
        type: "checkbox",
        "aria-label": `Breakpoint on line ${at + 1}`,
        checked: breaks,
        onchange: () => send("break-line", `${at + 1}`),
      }),
      h("span", { "aria-hidden": true }, "    ".repeat(indent)),
      h("code", {}, indent > 0 && unseen(`Indent ${indent}: `), text),
    );
  return [
    h("ol", { class: "code", role: "list", "aria-label": "Pseudocode" }, query("code").map(line)),
  ];
}

/**
 * @param {string} text
 * @param {number} number
 */
const outputLine = (text, number) => h("li", {}, h("small", {}, `${number} `), h("code", {}, text));

/** @param {Context} context */
function compare(context) {
  const rows = context
    .query("compare")
    .map((/** @type {string[]} */ [solver, ...figures]) => [
      command(context, solver, `watch ${solver}`, { "aria-label": `Watch ${solver}` }),
      ...(figures.length > 0 ? figures : ["…", "…", "…"]),
    ]);
  return [table("The solvers on this maze", ["Solver", "Steps", "Calls", "Depth"], rows)];
}

/** @type {Record<string, (context: Context) => import("./dom.js").Child[]>} */
const PANELS = {
  steps,
  output: (context) => [
    ...pagedList(context, "output", "lines", outputLine),
    command(context, "Copy the output", "copy-output"),
  ],
  tree: (context) => [
    h(
      "p",
      {},
      "The call tree is a drawing. The output lists the same calls and backtracks in order.",
    ),
    command(context, "Save the tree as SVG", "save-tree-svg"),
  ],
  compare,
  report,
  lines,
};

/** @param {Context} context */
export function panels(context) {
  const { tab, tabs } = context.view;
  if (!tab) return null;
  const buttons = tabs.map((/** @type {string} */ name) =>
    command(context, capitalised(name), `tab ${name}`, { key: name, "aria-pressed": name === tab }),
  );
  const content = h(
    "div",
    { key: tab, id: "hv-panel", role: "group", "aria-label": tab, tabindex: -1 },
    PANELS[tab](context),
  );
  return section("hv-panels", "Details", row(buttons), content);
}
