// What a browser test needs, from one import.
export * from "./chromium.mjs";
export * from "./driver.mjs";
export * from "./files.mjs";
export * from "./looks.mjs";
export * from "./picture.mjs";
