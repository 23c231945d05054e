// The tests use the packages of ui/, which Node would not find from this folder.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const require = createRequire(`${ROOT}/ui/`);

export const { Builder, By, Key, Origin } = require("selenium-webdriver");
export const axeSource = () => require("axe-core").source;
