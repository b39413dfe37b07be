import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "src/schema.d.ts"] },
  // This also forbids `any` and `!`. With no casts either, the generated types have to be right.
  ...typescript.configs.strict,
  { rules: { "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }] } },
];
