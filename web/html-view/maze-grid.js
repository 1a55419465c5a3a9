// The maze as a grid with one tab stop. Of a large maze it holds the part around the cursor.
import { row, section, select } from "./controls.js";
import { h } from "./dom.js";

const MOST_ROWS = 25;
const MOST_COLUMNS = 41;
const LEAST_SQUARE_PIXELS = 12;
const ACTIONS = [
  ["visit", "Go to its call"],
  ["break-square", "Toggle a breakpoint"],
  ["stroke", "Toggle a hedge"],
  ["place-start", "Move the start"],
  ["place-cup", "Move the cup"],
];
const ACTIONS_WHEN_LOCKED = ACTIONS.slice(0, 2);
const LEGEND = ["patronus", "breadcrumb", "dead end", "route", "breakpoint"];
/** @type {Record<string, number[]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @type {(value: number, least: number, most: number) => number} */
const limited = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * For the eye alone, since each square's name has its row and column.
 * @param {number | string} number
 */
const rulerMark = (number) => h("div", { "data-number": number, "aria-hidden": true });

/** @typedef {import("./controls.js").Context} Context */

export class MazeGrid {
  // Each is a row and a column.
  #cursor = [0, 0];
  #corner = [0, 0];
  #followed = "";
  #action = "visit";

  /**
   * The cursor goes along with the patronus, unless the user is in the grid.
   * @param {Context} context
   */
  #placeWindow({ maze, moment }) {
    const extent = [maze.rows, maze.cols];
    const across = Math.floor((innerWidth - 60) / LEAST_SQUARE_PIXELS);
    const size = [
      Math.min(maze.rows, MOST_ROWS),
      limited(across, 1, Math.min(maze.cols, MOST_COLUMNS)),
    ];
    const now = `${moment.here}`;
    if (now !== this.#followed && !document.activeElement?.closest("[role=grid]"))
      this.#cursor = moment.here;
    this.#followed = now;
    this.#cursor = this.#cursor.map((at, axis) => limited(at, 0, extent[axis] - 1));
    this.#corner = this.#cursor.map((at, axis) => {
      const margin = Math.min(4, (size[axis] - 1) >> 1);
      const near = limited(this.#corner[axis], at + margin + 1 - size[axis], at - margin);
      return limited(near, 0, extent[axis] - size[axis]);
    });
    return size;
  }

  /**
   * @param {Context} context
   * @param {number[]} square
   */
  #moveTo(context, square) {
    this.#cursor = square;
    context.render();
    context.focus("hv-cursor");
  }

  /** @param {Context} context */
  #act({ send, quiz, view }) {
    if (view.locked && this.#action !== "break-square") this.#action = "visit";
    if (this.#action === "stroke") send("tool", "draw");
    send(quiz ? "answer-square" : this.#action, `${this.#cursor}`);
  }

  /**
   * @param {Context} context
   * @param {KeyboardEvent} event
   */
  #press(context, event) {
    const move = MOVES[event.key];
    if (event.altKey || event.metaKey || (event.ctrlKey && !/Home|End/.test(event.key))) return;
    if (move)
      this.#moveTo(
        context,
        this.#cursor.map((at, axis) => at + move[event.ctrlKey ? 1 : axis]),
      );
    else if (/^p$/i.test(event.key)) this.#moveTo(context, context.moment.here);
    else if (/^(Enter| )$/.test(event.key)) this.#act(context);
    else return;
    event.preventDefault();
  }

  /**
   * @param {Context} context
   * @param {number[]} square
   * @param {string} words
   */
  #cell(context, square, words) {
    const isCursor = `${square}` === `${this.#cursor}`;
    return h("div", {
      key: `${square}`,
      id: isCursor ? "hv-cursor" : undefined,
      role: "gridcell",
      tabindex: isCursor ? 0 : -1,
      "aria-colindex": square[1] + 1,
      "aria-label": `(${square.join(", ")}) ${words}`,
      "data-is": words,
      onfocus: () => void (this.#cursor = square),
      onclick: () => (this.#moveTo(context, square), this.#act(context)),
    });
  }

  /**
   * @param {Context} context
   * @param {number[]} size
   */
  #grid(context, size) {
    const [top, left] = this.#corner;
    /** @type {string[][]} */
    const squares = context.query("squares", `${this.#corner};${size}`);
    const attributes = {
      role: "grid",
      "aria-label": "Squares, by row and column from 0",
      "aria-describedby": "hv-keys",
      "aria-rowcount": context.maze.rows,
      "aria-colcount": context.maze.cols,
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(context, event),
    };
    const rows = squares.map((words, down) => {
      const cells = words.map((its, across) =>
        this.#cell(context, [top + down, left + across], its),
      );
      return h(
        "div",
        { key: top + down, role: "row", "aria-rowindex": top + down + 1 },
        rulerMark(top + down),
        cells,
      );
    });
    // Long numbers would run into each other over narrow squares.
    const every = size[1] * 30 < innerWidth && left + size[1] < 100 ? 1 : 5;
    const marks = squares[0].map((_, across) =>
      rulerMark((left + across) % every ? "" : left + across),
    );
    const ruler = h("div", { class: "ruler" }, rulerMark(""), marks);
    return h(
      "div",
      { class: size[0] < 9 ? "few-rows" : undefined },
      ruler,
      h("div", attributes, rows),
    );
  }

  /** @param {Context} context */
  describe(context) {
    const { maze, view, quiz } = context;
    const size = this.#placeWindow(context);
    const [rows, columns] = this.#corner.map(
      (first, axis) => `${first} to ${first + size[axis] - 1}`,
    );
    const whole = size[0] === maze.rows && size[1] === maze.cols;
    const part = whole ? "" : ` Showing rows ${rows}, columns ${columns}.`;
    const actions = view.locked ? ACTIONS_WHEN_LOCKED : ACTIONS;
    return section(
      "hv-maze",
      `Maze: ${maze.title}`,
      h("p", { class: "quiet" }, `${maze.rows} by ${maze.cols} squares. ${maze.lesson}${part}`),
      this.#grid(context, size),
      h(
        "p",
        { class: "legend", "aria-hidden": true },
        LEGEND.map((words) => h("span", {}, h("i", { "data-is": words }), words)),
      ),
      row(
        !quiz &&
          select("Enter on a square", actions, this.#action, (action) => (this.#action = action)),
        h(
          "p",
          { id: "hv-keys", class: "quiet" },
          "Arrow keys move. P finds the patronus.",
          quiz && " Enter answers.",
        ),
      ),
    );
  }
}
