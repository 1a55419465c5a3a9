// @ts-nocheck
// The pixels of a screenshot or a saved picture.
import { PNG } from "pngjs";

/** The greatest difference in one channel of two [red, green, blue] colours. */
export const distance = (one, other) => Math.max(...one.map((value, at) => Math.abs(value - other[at])));

export class Picture {
  /** `ratio` is the number of its pixels to a CSS pixel, in which points and areas are given. */
  constructor(bytes, ratio = 1) {
    const { width, height, data } = PNG.sync.read(bytes);
    Object.assign(this, { width, height, data, ratio });
  }

  pixel(column, line) {
    const at = (line * this.width + column) * 4;
    return [...this.data.subarray(at, at + 3)];
  }

  colourAt({ x, y }) {
    return this.pixel(Math.floor(x * this.ratio), Math.floor(y * this.ratio));
  }

  coloursIn({ x, y, width, height }) {
    const scaled = (length) => Math.max(Math.round(length * this.ratio), 0);
    const colours = [];
    for (let line = scaled(y); line < Math.min(scaled(y + height), this.height); line++) {
      for (let column = scaled(x); column < Math.min(scaled(x + width), this.width); column++) {
        colours.push(this.pixel(column, line));
      }
    }
    return colours;
  }

  /** The share of an area's pixels that look different in another picture. */
  changeFrom(other, area) {
    const theirs = other.coloursIn(area);
    return (
      this.coloursIn(area).filter((colour, at) => distance(colour, theirs[at]) > 6).length / theirs.length
    );
  }
}
