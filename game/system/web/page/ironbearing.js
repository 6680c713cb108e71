// Gives the page `ironbearing`, and starts the game if the page has a place for it.

import { command, verify } from "./commands.js";

/**
 * @typedef {object} IronBearing
 * @property {Promise<void>} ready Settles when the title screen shows, or the game cannot start.
 * @property {typeof verify} verify
 * @property {typeof command} command
 * @property {() => import("./page.js").Line[]} screen What is written on the game's screen.
 */

/** @type {import("./page.js").Page | undefined} */
let page;

async function start() {
  // A page that only verifies needs none of the rest.
  if (document.querySelector("canvas[data-ironbearing]")) {
    const { startGame } = await import("./page.js");
    page = await startGame();
  }
}

window.ironbearing = { ready: start(), verify, command, screen: () => page?.readScreen() ?? [] };
