// Choosing the maze and the solver, sharing, and the look.
import { button, checkbox, command, details, row, section, select } from "./controls.js";

/** @typedef {import("./controls.js").Context} Context */

const TEXT_SIZES = ["85", "100", "115", "130", "160", "200"];

/**
 * @param {string} letters
 * @returns {string[]}
 */
const arrangements = (letters) =>
  letters
    ? [...letters].flatMap((first) =>
        arrangements(letters.replace(first, "")).map((rest) => first + rest),
      )
    : [""];
const ORDERS = arrangements("NSEW").map((order) => [order, [...order].join(" ")]);

/** @param {Context} context */
function mazeControls(context) {
  const { query, send, maze } = context;
  /** @type {string[][]} */
  const gallery = query("gallery");
  const current = gallery.find(([, title]) => title === maze.title)?.[0] ?? "";
  const options = current ? gallery : [["", "Choose…"], ...gallery];
  return row(
    select("Gallery", options, current, (name) => name && send("gallery", name)),
    command(context, "Paste or type…", "dialog paste"),
    command(context, "Open a file…", "pick-file"),
    command(context, "Generate…", "dialog generate"),
    command(context, "Undo", "undo", { off: !maze.canUndo }),
    command(context, "Redo", "redo", { off: !maze.canRedo }),
  );
}

/** @param {Context} context */
export function setup(context) {
  const { send, focus, settings, view, quiz } = context;
  return section(
    "hv-setup",
    view.locked ? "Solver" : "Maze and solver",
    !view.locked && mazeControls(context),
    row(
      select("Solver", ["boolean", "directional", "homing", "shortest"], settings.solver, (name) =>
        send("solver", name),
      ),
      select("Order", ORDERS, settings.order, (order) => send("order", order)),
      checkbox("Keep marks", settings.keepMarks, (keep) =>
        send("marks", keep ? "keep" : "pick-up"),
      ),
      button(
        quiz ? "Leave Predict" : "Predict",
        () => (send("mode", quiz ? "watch" : "predict"), focus("hv-play")),
      ),
      command(context, "Check my output…", "dialog check"),
    ),
  );
}

/** @param {Context} context */
export function shareAndLook(context) {
  const { send, view } = context;
  /** @type {(label: string, name: string) => import("./dom.js").Child} */
  const service = (label, name) => view.offers.includes(name) && command(context, label, name);
  const size = `${view.textSize}`;
  const sizes = TEXT_SIZES.includes(size) ? TEXT_SIZES : [size, ...TEXT_SIZES];
  return section(
    "hv-share",
    "Share and look",
    row(
      select("Theme", ["system", "dark", "light"], view.theme, (theme) => send("theme", theme)),
      select("Text size (%)", sizes, size, (percent) => send("text-size", percent)),
      command(context, "Copy a link", "copy-link"),
      service("Embed…", "embed-dialog"),
      view.embedded && service("Open in a new tab", "new-tab"),
    ),
    details(
      "Save and copy",
      row(
        command(context, "Save the maze", "save-maze"),
        command(context, "Save the transcript", "save-transcript"),
        command(context, "Save the route as SVG", "save-maze-svg"),
        command(context, "Save the tree as SVG", "save-tree-svg"),
        service("Save the app for offline use", "offline-file"),
        command(context, "Copy the maze", "copy-maze"),
        command(context, "Copy the transcript", "copy-transcript"),
      ),
    ),
  );
}
