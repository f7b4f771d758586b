// Keeps the engine's copy of storage in step with the real one, which other tabs change too.

import { keys, PREFIX, read, write } from "./storage.js";

// These are the page's own, and mean nothing to the engine.
const PAGE_ONLY = /^(view:|clock:|tip$)/;

/** @param {{onChange(): void, onTrouble(): void}} listeners */
export function createMirror({ onChange, onTrouble }) {
  /**
   * Storage as the engine last heard of it.
   * @type {Map<string, string | null>}
   */
  const known = new Map();
  /**
   * Writes that have not succeeded yet, oldest first.
   * @type {Map<string, string | null>}
   */
  const waiting = new Map();
  const suspect = new Set(keys());

  addEventListener("storage", ({ key }) => {
    if (key === null) suspectAll();
    else if (!key.startsWith(PREFIX) || PAGE_ONLY.test(key.slice(PREFIX.length))) return;
    else suspect.add(key.slice(PREFIX.length));
    onChange();
  });

  function suspectAll() {
    for (const key of [...keys(), ...known.keys()]) suspect.add(key);
  }

  return {
    suspectAll,
    erasePageOnly() {
      for (const key of keys()) if (PAGE_ONLY.test(key)) write(key, null);
    },
    /** For a new engine, which knows nothing. */
    forget() {
      known.clear();
      suspectAll();
    },
    /** @param {string} slot Always looked at, since its storage event may still be on its way. */
    changes(slot) {
      /** @type {Record<string, string | null>} */
      const changes = {};
      for (const key of suspect.add(`round:${slot}`)) {
        const value = read(key);
        if (PAGE_ONLY.test(key) || value === (known.get(key) ?? null)) continue;
        known.set(key, value);
        waiting.delete(key);
        changes[key] = value;
      }
      suspect.clear();
      return changes;
    },
    /**
     * Stops at the first failure: a later write may delete or replace what an earlier one kept safe.
     * @param {Record<string, string | null>} writes
     */
    store(writes) {
      for (const [key, value] of Object.entries(writes)) {
        waiting.delete(key);
        waiting.set(key, value);
      }
      for (const [key, value] of waiting) {
        if (key.startsWith("round:") && read(key) !== (known.get(key) ?? null)) {
          // Another tab got there first. The engine decides whose save stands.
          suspect.add(key);
          queueMicrotask(onChange);
        } else if (write(key, value)) known.set(key, value);
        else return onTrouble();
        waiting.delete(key);
      }
    },
  };
}
