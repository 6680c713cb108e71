// Keeps the user's folder in IndexedDB, a file to a row.
//
// Emscripten's IDBFS stores a whole folder at once, so a second tab would undo the first one's saves. Here a
// tab stores only the files that it changes, and sends them to the other tabs. To the game they are then
// like copies on a desktop that share one folder.

import { writeFile } from "./program.js";

/** Games on one host share its storage. */
const name = "ironbearing";
const table = "files";
const userFolder = "/ironbearing/";

/** @typedef {[path: string, bytes: Uint8Array | null]} Change Null for a file that has gone. */
/** @typedef {import("./program.js").FileSystem} FileSystem */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Calls `report` with the files that the game has changed, as soon as it returns to the page. It writes each
 * as a draft, and renames that.
 * @param {FileSystem} files
 * @param {(changes: Change[]) => void} report
 */
function watch(files, report) {
  const { rename, unlink } = files;
  /** @type {Set<string>} */
  const touched = new Set();
  const flush = () => {
    const paths = [...touched].filter((path) => path.startsWith(userFolder) && !path.endsWith(".tmp"));
    touched.clear();
    if (paths.length > 0) {
      report(paths.map((path) => [path, files.analyzePath(path).exists ? files.readFile(path) : null]));
    }
  };
  /** @param {string[]} paths */
  const note = (...paths) => {
    paths.forEach((path) => touched.add(path));
    queueMicrotask(flush);
  };
  files.rename = (from, to) => (rename(from, to), note(from, to));
  files.unlink = (path) => (unlink(path), note(path));
}

/**
 * Fills the user's folder, and from then on stores every change to it.
 * @param {FileSystem} files
 * @param {() => void} failed Called whenever something could not be read or stored.
 */
export async function keepSaves(files, failed) {
  const { unlink } = files;
  /** @param {Change[]} changes */
  const apply = (changes) => {
    for (const [path, bytes] of changes) {
      if (bytes) {
        writeFile(files, path, bytes);
      } else if (files.analyzePath(path).exists) {
        unlink(path);
      }
    }
  };
  try {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(table, { keyPath: "path" });
    const database = await resultOf(opening);
    const otherTabs = new BroadcastChannel(name);
    otherTabs.onmessage = ({ data }) => apply(data);
    const rows = await resultOf(database.transaction(table).objectStore(table).getAll());
    apply(rows.map(({ path, bytes }) => [path, bytes]));

    /** Those of a store that fails go again with the next. @type {Map<string, Uint8Array | null>} */
    const unstored = new Map();
    watch(files, (changes) => {
      otherTabs.postMessage(changes);
      changes.forEach(([path, bytes]) => unstored.set(path, bytes));
      try {
        const storing = database.transaction(table, "readwrite");
        const store = storing.objectStore(table);
        const batch = [...unstored];
        batch.forEach(([path, bytes]) => (bytes ? store.put({ path, bytes }) : store.delete(path)));
        storing.oncomplete = () => batch.forEach(([path, bytes]) => unstored.get(path) === bytes && unstored.delete(path));
        storing.onabort = failed;
        storing.commit();
      } catch {
        failed();
      }
    });
  } catch {
    failed();
  }
}
