// @ts-nocheck
// Reads the maze off the screen, in the dark theme.
import assert from "node:assert/strict";

import { centreOf } from "./driver.mjs";

export const isHedge = ([red, green, blue]) => green > red + 40 && green > blue + 15;
export const isPatronus = (colour) => Math.min(...colour) > 245;
export const isGold = ([red, green, blue]) => red > 220 && green > 150 && green < 215 && blue < 130;
export const isRed = ([red, green, blue]) => red > 200 && green < 125 && blue < 125;

export const rowsOf = (text) => text.split("\n").filter((line) => line && !/^\d+ \d+$/.test(line));

/** Squares are written "row,col", so that lists of them compare and print well. */
export const nameOf = ({ row, col }) => `${row},${col}`;

export function squaresWith(text, character) {
  return rowsOf(text).flatMap((line, row) =>
    [...line].flatMap((found, col) => (found === character ? [nameOf({ row, col })] : [])),
  );
}

/** The squares of a route, without the start. */
export function squaresAlong(text, path) {
  let [row, col] = squaresWith(text, "H")[0].split(",").map(Number);
  return [...path].map((letter) => {
    row += { N: -1, S: 1 }[letter] ?? 0;
    col += { W: -1, E: 1 }[letter] ?? 0;
    return nameOf({ row, col });
  });
}

/**
 * Looks at the screen once. The function that it gives lists the squares of a maze of this text's
 * size that show a colour near their middle; `reach` is how near, in squares.
 */
export async function look(app, text, which = "maze") {
  const picture = await app.picture();
  const first = await app.square(0, 0, which);
  const middle = centreOf(first);
  const side = first.width;
  return (shows, reach = 0.15) =>
    rowsOf(text).flatMap((line, row) =>
      [...line].flatMap((_character, col) => {
        const corner = { x: middle.x + (col - reach) * side, y: middle.y + (row - reach) * side };
        const area = { ...corner, width: 2 * reach * side, height: 2 * reach * side };
        return picture.coloursIn(area).some(shows) ? [nameOf({ row, col })] : [];
      }),
    );
}

export async function assertHedgesDrawn(app, text, which = "maze") {
  assert.deepEqual((await look(app, text, which))(isHedge), squaresWith(text, "#"));
}

export async function assertRouteDrawn(app, text, path) {
  const showing = await look(app, text);
  assert.deepEqual(showing(isHedge), squaresWith(text, "#"));
  assert.deepEqual(showing(isGold).sort(), squaresAlong(text, path).sort());
}

export async function assertPatronusDrawn(app, text) {
  const showing = await look(app, text);
  assert.deepEqual(showing(isPatronus), (await app.state()).stack.slice(-1).map(nameOf));
}
