import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** The oldest that show a scoreboard. Views with dialogs need more, which `main.js` checks. */
const BROWSERS = ["chrome 87", "safari 14.1", "ios_saf 14.5", "firefox 79"];
const TOO_NEW = `One of these does not have this: ${BROWSERS.join(", ")}.`;

/** What is too new, but which neither the compat plugin nor the types' `target` can see. */
const TOO_NEW_SYNTAX = [
  "CallExpression:matches([callee.name='addEventListener'], [callee.property.name='addEventListener']) > ObjectExpression > Property[key.name='signal']",
  "MemberExpression[object.name='AbortSignal']",
  "MemberExpression[property.name=/^(throwIfAborted|randomUUID|showPicker|showPopover|checkVisibility|inert)$/]",
  "MemberExpression[property.name=/^(aria[A-Z].*|requestSubmit)$/]",
  "Identifier[name=/^(structuredClone|reportError)$/]",
  "Literal[value=/:(has|is|where)\\(|:not\\([^)]*[ ,]/]",
];

export default [
  { ignores: ["**/*.d.ts"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      "one-var": ["error", "never"],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["src/web/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2021 },
    settings: { browsers: BROWSERS, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        ...TOO_NEW_SYNTAX.map((selector) => ({ selector, message: TOO_NEW })),
      ],
    },
  },
  { files: ["src/web/starting.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: ["src/web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      // Chromium 87 was the last of 2020. It has the exceptions too, which other browsers got later.
      "css/use-baseline": [
        "error",
        {
          available: 2020,
          allowProperties: [
            "inset",
            "outline",
            "padding-block",
            "padding-inline",
            "scroll-padding-bottom",
            "scroll-padding-top",
            "overscroll-behavior-y",
          ],
          allowPropertyValues: {
            "align-content": ["start"],
            "align-self": ["start"],
            "overflow-wrap": ["anywhere"],
          },
          allowSelectors: ["backdrop", "focus-visible"],
        },
      ],
    },
  },
];
