import js from "@eslint/js";
import globals from "globals";

const unbundled = [
  "ExportDefaultDeclaration", "ExportAllDeclaration", "ExportSpecifier", "ImportDefaultSpecifier", "ImportNamespaceSpecifier",
  "ImportExpression", "ExportNamedDeclaration > VariableDeclaration[kind!='const']",
].map((selector) => ({ selector, message: "Scripts.java joins only named imports and exported declarations." }));

const parsesHtml = ["innerHTML", "outerHTML", "insertAdjacentHTML", "html"]
  .map((property) => ({ property, message: "Users' text must stay text; build elements with h()." }));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, d3: "readonly" } },
    rules: {
      "eqeqeq": ["error", "smart"],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-syntax": ["error", ...unbundled],
      "no-restricted-properties": ["error", ...parsesHtml],
    },
  },
];
