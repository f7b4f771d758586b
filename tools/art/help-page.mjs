// Makes a whole page of a fragment in site/help.

import { readText } from "./files.mjs";
import { boardPicture, icon } from "./help-picture.mjs";
import { sheet } from "./svg.mjs";

/** @typedef {{name: string, title: string, source: string}} Page */
/** @typedef {{sprite: string, late: string}} Art */

/**
 * @param {Page} page
 * @param {Page[]} tabs the pages in the navigation
 * @param {Art} art
 */
export function helpPage(page, tabs, art) {
  const body = expanded(page.source);
  const lead = page.source.match(/<p class="lead">([^<"]+)<\/p>/)?.[1];
  const links = tabs.map(
    ({ name, title }) =>
      `<a href="${name}.html"${name === page.name ? ' aria-current="page"' : ""}>${title}</a>`,
  );
  const content = `<header>
<a class="back" href="../">${icon("previous")}Back to the game</a>
<nav aria-label="Help">${links.join("")}</nav>
</header>
<main>
${body}</main>
<footer>
<p>Court cards by Adrian Kennard. Ranks from Barlow. Icons from Lucide. Runs on Pyodide. <a href="credits.html">Credits and licences</a></p>
</footer>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${page.title} · FreeCell</title>
${lead ? `<meta name="description" content="${lead}">\n` : ""}<!--head-->
</head>
<body>
${art.sprite}
${content}
${lateArtOf(content, art.late)}
<!--script-->
</body>
</html>
`;
}

/**
 * Fills in the pictures, icons and licence texts that a fragment asks for.
 * @param {string} source
 */
const expanded = (source) =>
  source
    .replace(/<pre data-picture([^>]*)>(.*?)<\/pre>/gs, (_, attributes, text) =>
      boardPicture(attributes, text),
    )
    .replace(/ data-icon="(\w+)">/g, (_, name) => `>${icon(name)}`)
    .replace(/ data-licence="([^"]+)">(.*?<\/summary>)/g, (_, path, summary) => `>${summary}${licence(path)}`)
    .replaceAll(" data-guide", "");

/** @param {string} path */
const licence = (path) =>
  `<pre>${readText(path).trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`;

/** @type {(content: string, late: string) => string} */
function lateArtOf(content, late) {
  /** @param {string} line */
  const isUsed = (line) =>
    [...line.matchAll(/ id="([^"]+)"/g)].some(([, id]) => content.includes(`"#${id}"`));
  return sheet(late.split("\n").filter(isUsed).join(""));
}
