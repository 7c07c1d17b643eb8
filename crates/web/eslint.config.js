import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["site/assets/boot.js"], languageOptions: { globals: globals.browser } },
  { files: ["site/assets/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // The tests run in Node, and send functions to the page.
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
