export * as twoD from "@revideo/2d";
export * as jsx from "@revideo/2d/lib/jsx-runtime";
export * as core from "@revideo/core";
export { transform } from "sucrase";
