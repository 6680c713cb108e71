// The game's commands that need no window. Each runs in a worker, so no page has to wait for it.

import { fetchProgram } from "./program.js";

/** @typedef {Record<string, Uint8Array | string>} Files By name. */
/** @typedef {{status: number, out: string, err: string, files: Record<string, Uint8Array>}} Outcome */

/** One at a time, since each has a whole copy of the game. @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {string[]} args
 * @param {Files} files
 * @returns {Promise<Outcome>}
 */
async function runInWorker(args, files) {
  const program = await fetchProgram();
  // A worker must come from the page's own site, though what it imports need not.
  const source = `import ${JSON.stringify(new URL("worker.js", import.meta.url).href)};`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
      worker.onerror = (event) => reject(new Error(event.message ?? "the game's worker could not start"));
      worker.postMessage({ program, args, files });
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}

/**
 * Runs `ironbearing ARGS...` in a folder that holds `files`, and gives back the files that it adds there.
 * @param {string[]} args
 * @param {Files} [files]
 */
export function command(args, files = {}) {
  const outcome = queue.then(() => runInWorker(args, files));
  queue = outcome.catch(() => {});
  return outcome;
}

/**
 * Gives what `ironbearing verify` prints. Where that prints only an error, it is rejected with the error.
 * @param {ArrayBuffer | ArrayBufferView | Blob | number[]} replay
 * @returns {Promise<Record<string, unknown>>}
 */
export async function verify(replay) {
  const bytes = Array.isArray(replay) ? Uint8Array.from(replay) : replay;
  const whole = await new Blob([/** @type {BlobPart} */ (bytes)]).arrayBuffer();
  const { out, err } = await command(["verify", "replay.ibr"], { "replay.ibr": new Uint8Array(whole) });
  if (!out) {
    throw new Error(err.trim());
  }
  return JSON.parse(out);
}
