import js from "@eslint/js";
import globals from "globals";

const asHtml = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...asHtml.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
];
