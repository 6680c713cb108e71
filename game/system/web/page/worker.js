// Runs one command for commands.js.

import { instantiate, writeFile } from "./program.js";

const folder = "/command";

/**
 * @param {{program: import("./program.js").Program, args: string[], files: import("./commands.js").Files}} order
 * @returns {Promise<import("./commands.js").Outcome>}
 */
async function run({ program, args, files }) {
  let out = "";
  let err = "";
  const { FS, callMain } = await instantiate(program, {
    print: (/** @type {string} */ line) => (out += line + "\n"),
    printErr: (/** @type {string} */ line) => (err += line + "\n"),
  });
  FS.mkdirTree(folder);
  FS.chdir(folder);
  for (const [name, bytes] of Object.entries(files)) {
    writeFile(FS, `${folder}/${name}`, bytes);
  }
  const status = callMain(args);
  const added = FS.readdir(folder).filter((name) => !(name in files) && !FS.analyzePath(name).object?.isFolder);
  return { status, out, err, files: Object.fromEntries(added.map((name) => [name, FS.readFile(name)])) };
}

onmessage = ({ data }) => run(data).then(postMessage, (error) => postMessage({ error: String(error) }));
