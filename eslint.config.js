import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser, sourceType: "script" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["eslint.config.js", "tests/component/*.js"], languageOptions: { sourceType: "module" } },
];
