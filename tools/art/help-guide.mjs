// The short guide below the board: the parts of the help pages that are marked `data-guide`.

/** @import { Page } from "./help-page.mjs" */

/** @param {Page[]} pages */
export function guide(pages) {
  const sections = pages.flatMap(({ name, title, source }) => {
    const parts = [...source.matchAll(/<(\w+)[^>]* data-guide>(.*?)<\/\1>/gs)].map(([, tag, content]) => {
      const lower = tag === "h2" ? "h3" : tag;
      const linked = content.replace(/href="(#?)/g, (_, hash) => `href="help/${hash && `${name}.html#`}`);
      return `<${lower}>${linked.replaceAll("\n", "")}</${lower}>`;
    });
    return parts.length
      ? `<section><h2><a href="help/${name}.html">${title}</a></h2>${parts.join("")}</section>`
      : [];
  });
  return `${sections.join("")}\n`;
}
