// node tests/browser/frame_cost.js [LEVEL]  measures a frame's own work, in processor time of the page's thread.
//
// It watches the expert bot's replay of the level, with sound, at 60 frames to each second of a false clock. No
// pixels are filled in, since without a graphics card that would take minutes. Watching runs no rules, so their
// tick is timed by verifying the replay.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player, launch, native, root, serve } from "./player.js";

const level = process.argv[2] ?? join(root, "levels/campaign/32-the-long-night.toml");
const scratch = mkdtempSync(join(tmpdir(), "ironbearing-"));
const replay = join(scratch, "bot.ibr");
const { ticks } = JSON.parse(native("sim", level, "--bot", "--record", replay));

const browser = await launch();
const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
await context.addInitScript(() => {
  WebGLRenderingContext.prototype.drawArrays = WebGLRenderingContext.prototype.clear = () => {};
  // The speakers' timer goes by the false clock too.
  window.setInterval = new Proxy(setInterval, {
    apply: (set, self, [work, delay]) => (delay > 0 && addEventListener("frame", work), Reflect.apply(set, self, [work, delay])),
  });
});
const player = await Player.at(context, (await serve()).address);
const { page } = player;
await page.setInputFiles("#picker", replay);
await player.sees("Save replay");
await page.evaluate(async () => {
  /** @type {FrameRequestCallback} */
  const frame = await new Promise((take) => (window.requestAnimationFrame = (callback) => (take(callback), 0)));
  let now = performance.now();
  performance.now = () => now;
  Object.defineProperties(AudioContext.prototype, { state: { value: "running" }, currentTime: { get: () => now / 1000 } });
  addEventListener("second", () => {
    for (let count = 0; count < 60; ++count) {
      frame((now += 1000 / 60));
      dispatchEvent(new Event("frame"));
    }
  });
});
const session = await context.newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

/** In milliseconds. @param {() => Promise<unknown>} work */
async function costOf(work) {
  const spent = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
  const before = await spent();
  await work();
  return ((await spent()) - before) * 1000;
}

const costs = [];
while (costs.length < Math.floor(ticks / 60) - 1) {
  costs.push((await costOf(() => page.evaluate(() => dispatchEvent(new Event("second"))))) / 60);
}
const clocks = (await player.lines()).filter(({ text }) => /^\d+:\d\d/.test(text)).map(({ text }) => text);
const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
console.log(`Picture and sound: ${mean.toFixed(2)} ms a frame, and ${Math.max(...costs).toFixed(2)} in the worst second.`);
console.log(`That is over ${costs.length} s, after which the screen reads ${clocks.join(", ")}.`);

const game = await page.evaluateHandle(async (bytes) => {
  const { fetchProgram, instantiate } = await import(new URL("program.js", location.href).href);
  const copy = await instantiate(await fetchProgram(), {});
  copy.FS.writeFile("bot.ibr", Uint8Array.from(bytes));
  return copy;
}, [...readFileSync(replay)]);
const verifying = await costOf(() => game.evaluate((copy) => copy.callMain(["verify", "bot.ibr"]) === 0 || Promise.reject()));
console.log(`The rules: ${(verifying / ticks).toFixed(2)} ms a tick.`);
await browser.close();
rmSync(scratch, { recursive: true });
