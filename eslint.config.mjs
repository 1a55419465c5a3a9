import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "test-results/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  // Tests hand functions to the page to run there.
  { files: ["tests/**"], languageOptions: { globals: globals.browser } },
];
