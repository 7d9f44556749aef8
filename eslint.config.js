import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser, sourceType: "script" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // What readers download must run in the browsers of package.json.
  {
    ...compat.configs["flat/recommended"],
    files: ["src/**/*.js", "pages/**/*.js", "packager/**/*.js", "pwa/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
  },
  { files: ["pwa/pong-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["*.config.js", "tests/component/*.js", "tests/consumers/**/*.js"], languageOptions: { sourceType: "module" } },
];
