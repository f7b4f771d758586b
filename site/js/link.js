// The address bar, taken apart and put together. What its values mean is for Python to say.

const IN_QUERY = /** @type {const} */ (["deal", "cells", "daily"]);
const IN_FRAGMENT = /** @type {const} */ (["board", "challenge"]);

export function readLink() {
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  /** @type {Link} */
  const link = { slot: query.get("slot") ?? undefined };
  for (const name of IN_QUERY) link[name] = query.get(name) ?? undefined;
  for (const name of IN_FRAGMENT) link[name] = fragment.get(name) ?? undefined;
  return link;
}

/**
 * @param {Link} link
 * @param {string} [options] A query whose other parameters are kept.
 */
export function addressOf(link, options = "") {
  const query = new URLSearchParams();
  for (const name of IN_QUERY) if (link[name] !== undefined) query.set(name, link[name]);
  for (const [name, value] of new URLSearchParams(options)) {
    if (!IN_QUERY.some((part) => part === name)) query.append(name, value);
  }
  const url = new URL(location.pathname, location.href);
  url.search = String(query).replace(/^daily=(?=&|$)/, "daily");
  if (link.board) url.hash = `board=${encodeURIComponent(link.board)}`;
  if (link.challenge) url.hash = `challenge=${link.challenge}`;
  return url.href;
}

/** The player's calendar date, as 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
