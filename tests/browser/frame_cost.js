// node tests/browser/frame_cost.js [LEVEL]  measures a frame's own work, in processor time of the page's thread.
//
// It plays the expert bot's replay of the level, at 60 frames to each second of a false clock. Nothing is
// filled in, since without a graphics card that would take minutes.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player, launch, native, root, serve } from "./player.js";

const level = process.argv[2] ?? join(root, "levels/campaign/36-the-citadel.toml");
const scratch = mkdtempSync(join(tmpdir(), "ironbearing-"));
const replay = join(scratch, "bot.ibr");
const { ticks } = JSON.parse(native("sim", level, "--bot", "--record", replay));

const browser = await launch();
const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
await context.addInitScript(() => {
  WebGLRenderingContext.prototype.drawArrays = WebGLRenderingContext.prototype.clear = () => {};
});
const { page } = await Player.at(context, (await serve()).address);
await page.evaluate(async () => {
  /** @type {FrameRequestCallback} */
  const frame = await new Promise((take) => (window.requestAnimationFrame = (callback) => (take(callback), 0)));
  let now = performance.now();
  performance.now = () => now;
  addEventListener("second", () => {
    for (let count = 0; count < 60; ++count) {
      frame((now += 1000 / 60));
    }
  });
});
const session = await context.newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

async function costOfASecond() {
  const spent = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
  const before = await spent();
  await page.evaluate(() => dispatchEvent(new Event("second")));
  return (((await spent()) - before) * 1000) / 60;
}

/**
 * @param {string} name
 * @param {number} seconds
 */
async function measure(name, seconds) {
  await page.waitForTimeout(3000);
  await costOfASecond(); // in which it loads
  const costs = [];
  while (costs.length < seconds) {
    costs.push(await costOfASecond());
  }
  const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
  console.log(`${name}, ${costs.length} s: ${mean.toFixed(2)} ms a frame, and ${Math.max(...costs).toFixed(2)} in the worst second`);
}

await page.setInputFiles("#picker", replay);
await measure("The bot's replay", ticks / 60 - 2);
await browser.close();
rmSync(scratch, { recursive: true });
