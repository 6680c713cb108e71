// A plain web server, the native game, and a player at Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves the site under /games/tanks/, with no compression and no special headers.
 * @param {Record<string, string>} [pages] More HTML, by path.
 */
export async function serve(pages = {}) {
  const folder = "/games/tanks/";
  /** @type {{path: string, size: number}[]} */
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const path = pathname.replace(folder, "") || "index.html";
    const body = pages[pathname] ?? (await readFile(join(root, "build/web", path)).catch(() => undefined));
    sent.push({ path, size: body?.length ?? 0 });
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)).unref());
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  return { origin, address: origin + folder, sent };
}

/** What the native game prints. @param {string[]} args */
export function native(...args) {
  return execFileSync(process.env.IRONBEARING ?? join(root, "build/ironbearing"), args, { encoding: "utf8" });
}

/** It draws in software, and looks for nothing on the network. */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      ...["--disable-gpu", "--enable-unsafe-swiftshader", "--autoplay-policy=user-gesture-required"],
      ...["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"],
      "--disable-sync",
    ],
  });
}

/** In milliseconds. Only a test that is going to fail waits so long. */
export const patience = 180_000;

export const viewport = { width: 480, height: 270 };

/** By the clock of `countTimeInFrames`. */
export const framesInASecond = 15;

/**
 * Makes the game's clock go by the frame, so that a slow machine sees just what a quick one does.
 * @param {import("playwright-core").BrowserContext} context
 */
export function countTimeInFrames(context) {
  return context.addInitScript((step) => {
    let now = 0;
    performance.now = () => now;
    const count = () => {
      now += step;
      requestAnimationFrame(count);
    };
    count();
  }, 1000 / framesInASecond);
}

/** Text is set between marks that keep its direction to itself. */
const marks = /[\u2066-\u2069]/g;

export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").Frame} [frame] That holds the game.
   */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  /**
   * Opens a new tab, and waits for the game.
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} address
   */
  static async at(context, address) {
    const player = new Player(await context.newPage());
    await player.page.goto(address);
    await player.ready();
    return player;
  }

  ready() {
    return this.frame.evaluate(() => window.ironbearing.ready);
  }

  async lines() {
    const lines = await this.frame.evaluate(() => window.ironbearing.screen());
    return lines.map((line) => ({ ...line, text: line.text.replace(marks, "") }));
  }

  /** Lets the game draw so many frames, however slow they are. */
  frames(count = 2) {
    return this.frame.evaluate(async (left) => {
      for (; left > 0; --left) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** Waits for the saves that have been begun, since a later transaction has to. */
  saved() {
    return this.frame.evaluate(
      () =>
        new Promise((done) => {
          const opening = indexedDB.open("ironbearing");
          opening.onsuccess = () => (opening.result.transaction("files").objectStore("files").count().onsuccess = () => done(0));
        }),
    );
  }

  /**
   * Gives what `look` finds, once it finds anything.
   * @template T
   * @param {() => Promise<T | undefined | false>} look
   * @param {unknown} [wanted] For the error.
   */
  async until(look, wanted = look) {
    for (const end = Date.now() + patience; Date.now() < end; await this.frames()) {
      const found = await look();
      if (found) {
        return found;
      }
    }
    throw new Error(`Waited for ${wanted}, and the screen says: ${(await this.lines()).map(({ text }) => text).join(" | ")}`);
  }

  /** Waits until that is written on the screen, and gives its topmost line. @param {string | RegExp} words */
  sees(words) {
    const says = (/** @type {string} */ text) => (typeof words === "string" ? text === words : words.test(text));
    return this.until(async () => (await this.lines()).findLast(({ text }) => says(text)), words);
  }

  /** @param {{x: number, y: number}} place As shares of the canvas. */
  async pointAt({ x, y }) {
    const box = (await this.frame.locator("#canvas").boundingBox()) ?? { x: 0, y: 0, ...viewport };
    await this.page.mouse.move(box.x + x * box.width, box.y + y * box.height);
  }

  /** Clicks on each in turn. @param {(string | RegExp)[]} buttons */
  async clicks(...buttons) {
    for (const words of buttons) {
      await this.sees(words);
      await this.frames(0.4 * framesInASecond); // in which a screen slides in, and gets over a battle's clicks
      await this.pointAt(await this.sees(words));
      await this.page.mouse.down();
      await this.page.mouse.up();
      await this.frames(3);
    }
  }

  /** @param {string[]} keys */
  async presses(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  /**
   * Gives the path of what that button downloads, once it is in `folder`.
   * @param {string} button
   * @param {string} folder
   */
  async downloads(button, folder) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.clicks(button)]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /**
   * @param {string} name
   * @param {string | Buffer} bytes
   */
  async drops(name, bytes) {
    const dataTransfer = await this.frame.evaluateHandle(
      (file) => {
        const dropped = new DataTransfer();
        dropped.items.add(new File([Uint8Array.from(file.bytes)], file.name));
        return dropped;
      },
      { name, bytes: [...Buffer.from(bytes)] },
    );
    await this.frame.dispatchEvent("#canvas", "drop", { dataTransfer });
  }

  /**
   * Answers the file picker that the button opens.
   * @param {string} button
   * @param {string[]} files
   */
  async chooses(button, ...files) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.clicks(button)]);
    await picker.setFiles(files);
  }
}
