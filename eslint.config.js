import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      "no-throw-literal": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["web/**"],
    languageOptions: {
      globals: {
        ...globals.browser,
        HAILRIDER_GAME_ID: "readonly",
        HAILRIDER_PORTAL: "readonly",
        HAILRIDER_TOOLS: "readonly",
      },
    },
  },
  {
    files: ["web/server/**"],
    languageOptions: { globals: { WebSocketPair: "readonly", WebSocketRequestResponsePair: "readonly" } },
  },
  // ESLint does not see that a tag uses a component. tsc does, and reports those that are unused.
  {
    files: ["web/**/*.jsx"],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: { "no-unused-vars": "off" },
  },
  // Emscripten pastes these into its runtime, whose names each file declares in a "global" comment.
  { files: ["web/**/*.library.js"], languageOptions: { globals: { addToLibrary: "readonly", Module: "readonly" } } },
  { files: ["tools/**", "*.js"], languageOptions: { globals: globals.node } },
  // Tests and benchmarks send functions into the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
