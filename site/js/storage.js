// Our share of localStorage, which a host's other projects use too. Even naming it can throw.

export const PREFIX = "freecell:";

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value `null` deletes.
 * @returns {boolean} False where storage is blocked or full.
 */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function keys() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @returns {any} Undefined if the value is missing or is not JSON.
 */
export function readJson(key) {
  try {
    return JSON.parse(read(key) ?? "") ?? undefined;
  } catch {}
}
