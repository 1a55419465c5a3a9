// The app's dialogs, each as a title and its content.
import { button, checkbox, command, field, row, select, table } from "./controls.js";
import { h } from "./dom.js";

/**
 * @typedef {import("./controls.js").Context} Context
 * @typedef {[string, ...import("./dom.js").Child[]]} Dialog
 */

const KINDS = ["perfect", ["loops", "With loops"], ["open", "Open field"]];
const ROLES = ["floor", "hedge", "start", "cup"];
const PRIMARY = { class: "primary" };

/** Browsers stall on a text box that holds much more. */
const LONGEST_EDITABLE = 300_000;

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} act
 */
function textBox(label, value, act) {
  if (value.length > LONGEST_EDITABLE)
    return row(
      "The text is too long to show here.",
      button("Clear it", () => act("")),
    );
  const verbatim = { wrap: "off", spellcheck: false, autocapitalize: "off" };
  return field(label, "textarea", {
    id: "hv-text",
    rows: 9,
    ...verbatim,
    value,
    act,
    on: "oninput",
  });
}

/** @param {Context} context */
const cancel = (context) => command(context, "Cancel", "dialog none");

/**
 * Puts the caret where the reader found the problem. Both count characters from 1.
 * @param {{ line: number, column: number }} place
 */
function showPlace({ line, column }) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("hv-text"));
  const lines = box.value.split("\n");
  const before = [...(lines[line - 1] ?? "")].slice(0, Math.max(column - 1, 0)).join("");
  const at = [...lines.slice(0, line - 1), before].join("\n").length;
  box.focus();
  box.setSelectionRange(at, at);
}

/**
 * @param {Context} context
 * @param {string[][]} symbols
 */
function legend({ send }, symbols) {
  const roles = symbols.map(([text, role], at) =>
    select(text === " " ? "Blank" : `Character ${text}`, ROLES, role, (chosen) =>
      send("box-role", `${at},${chosen}`),
    ),
  );
  const ends = ["start", "cup"].map((end) =>
    field(`Or the ${end} at row, column`, "input", {
      act: (square) => square && send(`box-${end}`, square),
    }),
  );
  // The roles start as the reader's guesses. Giving any one of them confirms them all.
  const confirm = button("These are right", () => send("box-role", `0,${symbols[0][1]}`));
  return h(
    "fieldset",
    {},
    h("legend", {}, "Which character is what?"),
    row(roles, confirm),
    row(ends),
  );
}

/** @type {(context: Context) => Dialog} */
function paste(context) {
  const box = context.query("box");
  const canShowPlace = !box.isMaze && box.line > 0 && box.text.length <= LONGEST_EDITABLE;
  return [
    "Paste a maze",
    h(
      "p",
      {},
      "# is a hedge, H is Harry and C is the cup. Most other courses' characters work too.",
    ),
    textBox("Maze text", box.text, (text) => context.send("box-text", text)),
    h(
      "div",
      { role: "status" },
      box.status && h("p", { class: box.isMaze ? "box right" : "box wrong" }, box.status),
    ),
    box.legend.length > 0 && legend(context, box.legend),
    row(
      command(context, "Use this maze", "box-accept", PRIMARY),
      canShowPlace && button("Go to the problem", () => showPlace(box)),
      command(context, "Open a file…", "pick-file"),
      cancel(context),
    ),
  ];
}

/** @type {(context: Context) => Dialog} */
function generate(context) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    context.send("generate", [...new FormData(event.target).values()].join());
  };
  const numbers = Object.entries({ Rows: "15", Columns: "21", Seed: "1" }).map(([name, value]) =>
    field(name, "input", { name, value, inputmode: "numeric" }),
  );
  return [
    "Generate a maze",
    h("p", {}, "One seed gives the same maze on every computer."),
    h(
      "form",
      { onsubmit },
      row(select("Kind", KINDS, "perfect", undefined, "kind"), numbers),
      row(h("button", PRIMARY, "Use this maze"), cancel(context)),
    ),
  ];
}

/** @type {(context: Context) => Dialog} */
function check(context) {
  const { query, send, settings, maze } = context;
  const { text, exact } = query("check");
  return [
    "Check my output",
    h(
      "p",
      {},
      `Paste what your ${settings.solver} solver printed for “${maze.title}”. Your own wording is fine. Nothing leaves this device.`,
    ),
    textBox("Your program's output", text, (typed) => send("output-text", typed)),
    checkbox("Must match byte for byte", exact, (on) => send("exact", `${on}`)),
    row(
      command(context, "Check", "check", PRIMARY),
      command(context, "Open a file…", "pick-file"),
      cancel(context),
    ),
  ];
}

/** @type {(context: Context) => Dialog} */
const score = (context) => [
  `You got ${context.quiz.total} right`,
  table("Score", ["Question", "Right"], context.quiz.scores),
  row(
    command(context, "Try again", "predict"),
    command(context, "Leave Predict", "mode watch", PRIMARY),
  ),
];

/** @type {Record<string, ((context: Context) => Dialog) | undefined>} */
const DIALOGS = { paste, generate, check, score };

/**
 * The content of the dialog that the app has open, or null. All else is inert meanwhile, so it
 * shows the app's errors itself.
 * @param {Context} context
 */
export function dialogContent(context) {
  const { view, notice } = context;
  const [title, ...content] = DIALOGS[view.dialog]?.(context) ?? [];
  if (!title) return null;
  const error = notice?.kind === "error" && h("p", { class: "box wrong" }, notice.text);
  return h(
    "div",
    { key: view.dialog },
    h("h2", { id: "hv-dialog-title" }, title),
    content,
    h("div", { role: "alert" }, error),
  );
}
