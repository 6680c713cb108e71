// Files that are dropped on the page or chosen, and files that leave it.

import { element, phrase, showNotice } from "./notices.js";
import { writeFile } from "./program.js";

/** They are all held in memory. */
const mostBytes = 256 * 1024 * 1024;
const mostFiles = 20_000;

/** @typedef {{name: string, file: File}} Arrival `name` has any folders that the file came in. */

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<Arrival>}
 */
async function* filesIn(entry) {
  if (entry.isFile) {
    const file = new Promise((...ways) => /** @type {FileSystemFileEntry} */ (entry).file(...ways));
    yield { name: entry.fullPath.slice(1), file: await file };
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (let batch; (batch = await new Promise((...ways) => reader.readEntries(...ways))).length > 0; ) {
    for (const child of batch) {
      yield* filesIn(child);
    }
  }
}

/**
 * @param {(File | FileSystemEntry)[]} things
 * @returns {Promise<Arrival[] | undefined>} Nothing if they are past a limit.
 */
async function gather(things) {
  /** @type {Arrival[]} */
  const arrivals = [];
  let bytes = 0;
  for (const thing of things) {
    for await (const arrival of thing instanceof File ? [{ name: thing.name, file: thing }] : filesIn(thing)) {
      if (arrivals.push(arrival) > mostFiles || (bytes += arrival.file.size) > mostBytes) {
        return undefined;
      }
    }
  }
  return arrivals;
}

/**
 * @param {import("./program.js").FileSystem} files
 * @param {(kind: "file" | "link", text: string) => void} tell
 */
export function acceptFiles(files, tell) {
  let count = 0;
  /**
   * Those that come together lie side by side, and the game hears of them in one frame.
   * @param {(File | FileSystemEntry)[]} things
   */
  const take = async (things) => {
    const place = `/dropped/${++count}/`;
    try {
      const arrivals = await gather(things);
      if (!arrivals) {
        showNotice("too_large");
        return;
      }
      await Promise.all(arrivals.map(async ({ name, file }) => writeFile(files, place + name, new Uint8Array(await file.arrayBuffer()))));
      things.forEach(({ name }) => tell("file", place + name));
    } catch {
      showNotice("unreadable");
    }
  };

  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.onchange = () => {
    if (picker.files?.length) {
      void take([...picker.files]);
    }
    picker.value = "";
  };

  const sign = element("drop");
  addEventListener("dragover", (event) => {
    event.preventDefault();
    Object.assign(sign, { textContent: phrase("drop"), hidden: false });
  });
  addEventListener("dragleave", () => (sign.hidden = true));
  addEventListener("drop", (event) => {
    event.preventDefault();
    sign.hidden = true;
    const dropped = /** @type {DataTransfer} */ (event.dataTransfer);
    const things = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
    if (things.length > 0) {
      void take(things);
    } else {
      tell("link", dropped.getData("text/plain"));
    }
  });
}

/**
 * @param {string} name
 * @param {Int8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
