// node tools/art/help.mjs ART_DIR OUT_DIR: writes a page for each fragment in site/help, and guide.html.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, readText } from "./files.mjs";
import { guide } from "./help-guide.mjs";
import { helpPage } from "./help-page.mjs";

// These lead the navigation, and any others follow. The credits are reached from the footer.
const FIRST = ["index", "strategy", "faq", "glossary"];

const [artDir, out] = process.argv.slice(2);
if (!out) throw new Error("Usage: node tools/art/help.mjs ART_DIR OUT_DIR");

const names = readdirSync(new URL("site/help", ROOT))
  .filter((file) => file.endsWith(".html"))
  .map((file) => basename(file, ".html"));
const pages = [...new Set([...FIRST, ...names.sort()])].map((name) => {
  const source = readText(`site/help/${name}.html`);
  const title = source.match(/<h1[^>]*>([^<]+)<\/h1>/)?.[1];
  if (!title) throw new Error(`site/help/${name}.html has no <h1>.`);
  return { name, title, source };
});
const tabs = pages.filter(({ name }) => name !== "credits");
const [sprite, late] = ["sprite.svg", "late.svg"].map((file) => readFileSync(join(artDir, file), "utf8"));

mkdirSync(out, { recursive: true });
for (const page of pages)
  writeFileSync(join(out, `${page.name}.html`), helpPage(page, tabs, { sprite, late }));
writeFileSync(join(out, "guide.html"), guide(pages));
