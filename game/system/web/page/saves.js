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

/**
 * A file, as it is stored and as other tabs are told of it.
 * @typedef {object} Row
 * @property {string} path
 * @property {Uint8Array} [bytes] None if it has gone.
 * @property {number} [time] When it was written, in milliseconds since 1970. Earlier releases stored none.
 */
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
 * @param {(changes: Row[]) => void} report
 */
function watch(files, report) {
  const { rename, unlink } = files;
  /** @type {Set<string>} */
  const touched = new Set();
  /** @param {string} path */
  const rowOf = (path) =>
    files.analyzePath(path).exists ? { path, bytes: files.readFile(path), time: files.stat(path).mtime.getTime() } : { path };
  const flush = () => {
    const paths = [...touched].filter((path) => path.startsWith(userFolder) && !path.endsWith(".tmp"));
    touched.clear();
    if (paths.length > 0) {
      report(paths.map(rowOf));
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
  /** @param {Row[]} changes */
  const apply = (changes) => {
    for (const { path, bytes, time = 0 } of changes) {
      if (bytes) {
        writeFile(files, path, bytes);
        files.utime(path, time, time); // the game lists replays and levels by age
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
    apply(await resultOf(database.transaction(table).objectStore(table).getAll()));

    /** Those of a store that fails go again with the next. @type {Map<string, Row>} */
    const unstored = new Map();
    watch(files, (changes) => {
      otherTabs.postMessage(changes);
      changes.forEach((row) => unstored.set(row.path, row));
      try {
        const storing = database.transaction(table, "readwrite");
        const store = storing.objectStore(table);
        const batch = [...unstored.values()];
        batch.forEach((row) => (row.bytes ? store.put(row) : store.delete(row.path)));
        storing.oncomplete = () => batch.forEach((row) => unstored.get(row.path) === row && unstored.delete(row.path));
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
