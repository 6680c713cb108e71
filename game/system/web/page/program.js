// Fetches the compiled game, and makes running copies of it.

/**
 * The part of Emscripten's file system that the page uses.
 * @typedef {object} FileSystem
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, bytes: Uint8Array | string) => void} writeFile
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} chdir
 * @property {(from: string, to: string) => void} rename
 * @property {(path: string) => void} unlink
 * @property {(path: string) => {mtime: Date}} stat
 * @property {(path: string, read: number, written: number) => void} utime
 * @property {(path: string) => {exists: boolean, object?: {isFolder: boolean}}} analyzePath
 */

/** @typedef {{FS: FileSystem, callMain: (args: string[]) => number}} Instance */
/** @typedef {{code: WebAssembly.Module, glue: Blob}} Program `glue` is Emscripten's script. */

/** @type {Promise<Program> | undefined} */
let fetched;

/**
 * @param {string} name Of a file beside this one.
 * @param {RequestInit} [options]
 */
async function get(name, options) {
  const response = await fetch(new URL(name, import.meta.url), options);
  if (!response.ok) {
    throw new Error(`${name}: ${response.status} ${response.statusText}`);
  }
  return response;
}

/**
 * Large files are gzipped beforehand, since a plain host sends them as they are. Other hosts see that
 * they are, and have the browser unpack them.
 * @param {string} name
 * @param {(count: number, isPacked: boolean) => void} [report] Told how many bytes have come.
 */
export async function fetchPacked(name, report) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ ((await get(name)).body).getReader();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  const isPacked = () => parts[0]?.[0] === 0x1f;
  for (let count = 0, part; (part = (await reader.read()).value); ) {
    parts.push(part);
    report?.((count += part.length), isPacked());
  }
  const whole = new Blob(parts).stream();
  return new Response(isPacked() ? whole.pipeThrough(new DecompressionStream("gzip")) : whole).arrayBuffer();
}

/**
 * Only the first call that succeeds fetches anything.
 * @param {(share: number) => void} [report] Told how much has come, from 0 to 1.
 * @returns {Promise<Program>}
 */
export function fetchProgram(report) {
  fetched ??= (async () => {
    /** @type {{stamp: string, packed: number, unpacked: number}} */
    const build = await (await get("build.json", { cache: "no-cache" })).json();
    // The stamp keeps a cache from giving parts of two builds.
    const [script, bytes] = await Promise.all([
      fetchPacked(`game.js.gz?${build.stamp}`),
      fetchPacked(`game.wasm.gz?${build.stamp}`, (count, isPacked) => report?.(count / (isPacked ? build.packed : build.unpacked))),
    ]);
    return { code: await WebAssembly.compile(bytes), glue: new Blob([script], { type: "text/javascript" }) };
  })();
  fetched.catch(() => (fetched = undefined));
  return fetched;
}

/**
 * @param {Program} program
 * @param {object} settings For Emscripten's `Module`.
 * @returns {Promise<Instance>}
 */
export async function instantiate({ code, glue }, settings) {
  const address = URL.createObjectURL(glue);
  const { default: create } = await import(address).finally(() => URL.revokeObjectURL(address));
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, take) => void WebAssembly.instantiate(code, imports).then(take, reject);
    create({ ...settings, instantiateWasm }).then(resolve, reject);
  });
}

/**
 * Makes any missing folders.
 * @param {FileSystem} files
 * @param {string} path
 * @param {Uint8Array | string} bytes
 */
export function writeFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes);
}
