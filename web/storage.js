// What is kept on the device, where that is allowed.
import { ifAllowed } from "./surroundings.js";

const PREFIX = "triwizard.";

/** @param {string} key */
export const load = (key) => ifAllowed(() => localStorage.getItem(PREFIX + key));

/**
 * False if it could not be kept.
 * @param {string} key
 * @param {string} value
 */
export const store = (key, value) => ifAllowed(() => localStorage.setItem(PREFIX + key, value)) !== null;
