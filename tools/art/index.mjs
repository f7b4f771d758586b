// node tools/art/index.mjs OUT_DIR: writes the site's sprites, icons and link preview.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { appIcon, favicon, preview } from "./brand.mjs";
import { lateSprite, sprite } from "./sprites.mjs";

const [out] = process.argv.slice(2);
if (!out) throw new Error("Usage: node tools/art/index.mjs OUT_DIR");

const files = {
  "sprite.svg": sprite(),
  "late.svg": lateSprite(),
  "icon.svg": favicon(),
  "icon-180.png": appIcon(180, "square"),
  "icon-192.png": appIcon(192, "rounded"),
  "icon-512.png": appIcon(512, "rounded"),
  "icon-maskable-512.png": appIcon(512, "maskable"),
  "preview.png": preview(),
};
mkdirSync(out, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(out, name), content);
