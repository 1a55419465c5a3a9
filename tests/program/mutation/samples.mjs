// The right programs that faults are put into, and what the harness must know to run each.

/**
 * @typedef {object} Sample
 * @property {string} name Its folder in samples/right.
 * @property {"cs142" | "comp142"} style The kind of maze file that it reads.
 * @property {Record<string, string>} inputs For each of its solvers, the answers to its prompts.
 * @property {RegExp} arrival Matches a trace line, with the row and the column.
 * @property {boolean} [printsNoLength] It gives the route without its number of steps.
 * @property {boolean} [unseen] It was kept from the diagnosis until the first measurement.
 */

const PATRONUS = /arrived at (\d+) (\d+)/g;
const FILE_ONLY = { directional: "maze.txt\n" };

/** @type {Sample[]} */
export const SAMPLES = [
  {
    name: "handout",
    style: "cs142",
    inputs: { directional: "maze.txt\n0\n2\n", boolean: "maze.txt\n0\n1\n" },
    arrival: PATRONUS,
  },
  {
    name: "arrays",
    style: "cs142",
    inputs: { directional: "maze.txt\ndirectional\n", shortest: "maze.txt\nshortest\n", homing: "maze.txt\nhoming\n" },
    arrival: /Visiting \((\d+), (\d+)/g,
  },
  { name: "locations", style: "cs142", inputs: FILE_ONLY, arrival: /-> (\d+),(\d+)/g },
  { name: "four-ways", style: "cs142", inputs: { boolean: "" }, arrival: /row (\d+), column (\d+)/g },
  { name: "entry-test", style: "cs142", inputs: FILE_ONLY, arrival: PATRONUS },
  {
    name: "rows-of-text",
    style: "cs142",
    inputs: { directional: "maze.txt\ndirections\n", boolean: "maze.txt\ncheck\n" },
    arrival: /Arrived: (\d+) (\d+)/g,
  },
  { name: "blocks", style: "comp142", inputs: FILE_ONLY, arrival: /is at (\d+) (\d+)/g },
  {
    name: "fixed-arrays",
    style: "comp142",
    inputs: { directional: "maze.txt\n1\n", shortest: "maze.txt\n2\n" },
    arrival: /\[(\d+)\]\[(\d+)\]/g,
  },
  { name: "pointers", style: "cs142", inputs: FILE_ONLY, arrival: PATRONUS },
  { name: "maze-class", style: "comp142", inputs: FILE_ONLY, arrival: /onto \((\d+), (\d+)/g },
  { name: "compass-enum", style: "cs142", inputs: FILE_ONLY, arrival: /reaches y=(\d+) x=(\d+)/g },
  { name: "path-vector", style: "comp142", inputs: FILE_ONLY, arrival: /standing on (\d+)\/(\d+)/g },
  { name: "cell-objects", style: "cs142", inputs: FILE_ONLY, arrival: /is at (\d+) (\d+)/g },
  { name: "switch-ways", style: "comp142", inputs: FILE_ONLY, arrival: /Visiting (\d+), (\d+)/g },
  { name: "one-expression", style: "cs142", inputs: { directional: "maze.txt\nno\n" }, arrival: /at \[(\d+), (\d+)/g },
  {
    name: "number-codes",
    style: "cs142",
    inputs: { directional: "maze.txt\ny\n", boolean: "maze.txt\nn\n" },
    arrival: /Step into <(\d+) (\d+)/g,
  },
  { name: "one-answer", style: "comp142", inputs: FILE_ONLY, arrival: /checking i:(\d+) j:(\d+)/g },
  { name: "two-classes", style: "cs142", inputs: FILE_ONLY, arrival: /trots to row (\d+), column (\d+)/g },
  { name: "inline-bounds", style: "comp142", inputs: FILE_ONLY, arrival: /standing on \((\d+),(\d+)/g },
  { name: "builder-rows", style: "cs142", inputs: FILE_ONLY, arrival: /exploring r=(\d+) c=(\d+)/g },
  { name: "result-chain", style: "comp142", inputs: FILE_ONLY, arrival: /visit\] (\d+) \/ (\d+)/g },
  { name: "garden-object", style: "cs142", inputs: { directional: "maze.txt\nyes\n" }, arrival: /Patronus glides to row (-?\d+), column (-?\d+)/g },
  { name: "compass-loop", style: "comp142", inputs: FILE_ONLY, arrival: /visiting \[(-?\d+)\]\[(-?\d+)\]/g },
  { name: "string-tiles", style: "cs142", inputs: { directional: "maze.txt\nyes\n" }, arrival: /glides to row (\d+), column (\d+)/g },
  { name: "four-turns", style: "comp142", inputs: FILE_ONLY, arrival: /now at \((\d+),(\d+)/g },
  { name: "stringbuilder-lanes", style: "cs142", inputs: FILE_ONLY, arrival: /Patronus floats to row (-?\d+), column (-?\d+)/g },
  { name: "flat-string", style: "comp142", inputs: FILE_ONLY, arrival: /checking \[(-?\d+)\]\[(-?\d+)\]/g },
  { name: "crumb-set", style: "cs142", inputs: FILE_ONLY, arrival: /Now in spot (-?\d+):(-?\d+)/g },
  { name: "outcome-object", style: "cs142", inputs: FILE_ONLY, arrival: /lands on y (-?\d+), x (-?\d+)/g },
  { name: "letter-stack", style: "cs142", inputs: FILE_ONLY, arrival: /walking at \{(-?\d+),(-?\d+)/g },
  { name: "linked-squares", style: "cs142", inputs: FILE_ONLY, arrival: /Entered square (\d+)-(\d+)/g },
  { name: "padded-frame", style: "comp142", inputs: FILE_ONLY, arrival: /seek at (-?\d+)\|(-?\d+)/g },
  { name: "square-map", style: "comp142", inputs: FILE_ONLY, arrival: /wandered to (-?\d+) ; (-?\d+)/g },
  { name: "header-explorer", style: "comp142", inputs: FILE_ONLY, arrival: /Advancing to R(-?\d+) C(-?\d+)/g },
  { name: "helper-relay", style: "comp142", inputs: FILE_ONLY, arrival: /tiptoes to (-?\d+) (-?\d+)/g },
  { name: "nested-lists", style: "cs142", inputs: FILE_ONLY, arrival: /Patronus hops to (-?\d+) (-?\d+)/g },
  { name: "boolean-layers", style: "cs142", inputs: FILE_ONLY, arrival: /Reached cell \((-?\d+), (-?\d+)/g },
  { name: "position-record", style: "cs142", inputs: FILE_ONLY, arrival: /now exploring (-?\d+)\/(-?\d+)/g },
  { name: "four-checks", style: "comp142", inputs: FILE_ONLY, arrival: /moved to row (-?\d+) col (-?\d+)/g, printsNoLength: true },
  { name: "heap-rows", style: "comp142", inputs: FILE_ONLY, arrival: /walk: y = (-?\d+), x = (-?\d+)/g },
  { name: "move-table", style: "comp142", inputs: FILE_ONLY, arrival: /Trying square <(-?\d+),(-?\d+)/g },
  { name: "silver-stag", style: "cs142", inputs: FILE_ONLY, arrival: /stag lands on (-?\d+):(-?\d+)/g },
  { name: "night-owl", style: "cs142", inputs: FILE_ONLY, arrival: /owl over square (-?\d+) \| (-?\d+)/g },
  { name: "quiet-badger", style: "comp142", inputs: FILE_ONLY, arrival: /now trying y (-?\d+) x (-?\d+)/g },
  { name: "amber-lantern", style: "comp142", inputs: FILE_ONLY, arrival: /Lantern at r(-?\d+) c(-?\d+)/g },
  { name: "alder-walk", style: "cs142", inputs: FILE_ONLY, arrival: /Patronus has arrived at (-?\d+) (-?\d+)/g },
  { name: "hazel-lantern", style: "cs142", inputs: FILE_ONLY, arrival: /Visiting \((-?\d+), (-?\d+)\)/g },
  { name: "larch-hollow", style: "cs142", inputs: FILE_ONLY, arrival: /now on row (-?\d+), column (-?\d+)/g },
  { name: "birch-corner", style: "comp142", inputs: FILE_ONLY, arrival: /Harry is at (-?\d+) (-?\d+)/g },
  { name: "maple-stile", style: "comp142", inputs: FILE_ONLY, arrival: /-> \[(-?\d+)\]\[(-?\d+)\]/g },
  { name: "willow-bend", style: "comp142", inputs: FILE_ONLY, arrival: /Stepping onto r=(-?\d+) c=(-?\d+)/g },
  { name: "heron-lamp", style: "cs142", inputs: FILE_ONLY, arrival: /Patronus has arrived at (-?\d+) (-?\d+)/g },
  { name: "finch-road", style: "cs142", inputs: FILE_ONLY, arrival: /Visiting row (-?\d+), column (-?\d+)/g },
  { name: "plover-key", style: "cs142", inputs: FILE_ONLY, arrival: /Harry steps onto \((-?\d+), (-?\d+)\)/g },
  { name: "stork-well", style: "comp142", inputs: FILE_ONLY, arrival: /Harry is at (-?\d+) (-?\d+)/g },
  { name: "raven-moss", style: "comp142", inputs: FILE_ONLY, arrival: /-> row (-?\d+) col (-?\d+)/g },
  { name: "ibis-coin", style: "comp142", inputs: FILE_ONLY, arrival: /now in square \[(-?\d+)\]\[(-?\d+)\]/g },
  { name: "slate-hollow", style: "cs142", inputs: FILE_ONLY, arrival: /Stepping onto row (-?\d+), column (-?\d+)/g, unseen: true },
  { name: "cobalt-lantern", style: "cs142", inputs: FILE_ONLY, arrival: /-> \[(-?\d+)\]\[(-?\d+)\]/g, unseen: true },
  { name: "basalt-wren", style: "cs142", inputs: FILE_ONLY, arrival: /Patronus reaches \((-?\d+), (-?\d+)\)/g, unseen: true },
  { name: "pewter-owl", style: "comp142", inputs: FILE_ONLY, arrival: /Now at (-?\d+) (-?\d+)/g, unseen: true },
  { name: "jasper-bridge", style: "comp142", inputs: FILE_ONLY, arrival: /enter r=(-?\d+) c=(-?\d+)/g, unseen: true },
  { name: "nickel-thorn", style: "comp142", inputs: FILE_ONLY, arrival: /Harry tries <(-?\d+), (-?\d+)>/g, unseen: true },
];

/** The faults that samples of both languages must have written into them. */
const IN_BOTH = `no-next-line row-lost row-doubled blanks-dropped rows-cols-exchanged hidden-field never-opened
  start-transposed start-off-by-one start-not-found
  only-blanks always-true other-neighbour changed-parameter other-order into-hedges bound
  no-crumb crumb-on-cup no-start-crumb crumb-left crumb-lifted-on-success crumb-on-copy
  else-if answer-ignored first-failure called-twice
  rest-dropped reversed wrong-letter c-stripped counter-by-value counter-misplaced length-leaks`.split(/\s+/);

export const CATALOGUE = {
  java: [...IN_BOTH, "string-identity", "c-kept"],
  cpp: [...IN_BOTH, "no-return", "counter-uninitialised"],
};
