// Where the art's sources are.

import { readFileSync } from "node:fs";

export const ROOT = new URL("../../", import.meta.url);

/** @param {string} path from the project's root */
export const readText = (path) => readFileSync(new URL(path, ROOT), "utf8");
