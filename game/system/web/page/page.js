// Starts the game, and is the page that it calls through core/browser.cpp.

import { acceptFiles, download } from "./files.js";
import { routeInput } from "./input.js";
import { element, showFailure, showGame, showNotice, showProgress, speak } from "./notices.js";
import { Pads } from "./pads.js";
import { fetchPacked, fetchProgram, instantiate } from "./program.js";
import { keepSaves } from "./saves.js";
import { Speakers } from "./speakers.js";

/**
 * A std::function.
 * @template {unknown[]} Arguments
 * @template Result
 * @typedef {{call: (...args: Arguments) => Result, delete: () => void}} Callback
 */

/** @typedef {"file" | "link" | "composed" | "typed" | "away" | "windowed" | "font"} EventKind */
/** @typedef {{text: string, x: number, y: number}} Line Its middle is given as shares of the canvas. */

export class Page {
  speakers = new Speakers();
  pads = new Pads();
  download = download;
  clipboard = "";
  playing = false;
  /** @type {import("./program.js").FileSystem | undefined} */
  files;
  /** @type {() => Line[]} */
  readScreen = () => [];
  /** Each settles when it has come, or cannot. @type {Map<string, Promise<void>>} */
  fonts = new Map();

  /** @type {{kind: EventKind, text: string}[]} */
  #events = [];
  #fullScreen = false;
  #typing = false;
  #stopped = false;

  /**
   * @param {Callback<[], boolean>} turn
   * @param {Callback<[], string>} readScreen
   */
  run(turn, readScreen) {
    this.readScreen = () => JSON.parse(readScreen.call());
    this.pads.count();
    const frame = () => {
      let goesOn = false;
      try {
        goesOn = !this.#stopped && turn.call();
      } finally {
        if (goesOn) {
          requestAnimationFrame(frame);
        } else {
          this.stop();
        }
      }
    };
    requestAnimationFrame(frame);
  }

  stop() {
    this.#stopped = true;
    this.speakers.close();
    showFailure("stopped");
  }

  get stopped() {
    return this.#stopped;
  }

  /** @param {EventKind} kind */
  tell(kind, text = "") {
    this.#events.push({ kind, text });
  }

  takeEvents() {
    return this.#events.splice(0);
  }

  /**
   * @param {boolean} fullScreen
   * @param {boolean} playing
   * @param {boolean} typing
   * @param {string} language
   */
  setMode(fullScreen, playing, typing, language) {
    speak(language);
    this.playing = this.speakers.playing = playing;
    if (typing !== this.#typing) {
      this.#typing = typing;
      if (document.hasFocus()) {
        this.focus();
      }
    }
    if (fullScreen !== this.#fullScreen) {
      this.#fullScreen = fullScreen;
      this.#showFullScreen().catch(() => this.tell("windowed"));
    }
  }

  async #showFullScreen() {
    if (this.#fullScreen) {
      await document.documentElement.requestFullscreen();
      const notice = showNotice("full_screen");
      setTimeout(() => notice.remove(), 5000);
    } else if (document.fullscreenElement) {
      await document.exitFullscreen();
    }
  }

  /** Tells the game when the player goes elsewhere. */
  watchPlayer() {
    document.addEventListener("visibilitychange", () => document.hidden && this.tell("away"));
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement && this.#fullScreen) {
        this.tell("windowed");
        this.tell("away");
      }
    });
    // When another site puts the game's frame in full screen, all that shows of it here is the size.
    const fillsScreen = () => innerWidth >= screen.width && innerHeight >= screen.height;
    let filled = fillsScreen();
    addEventListener("resize", () => {
      if (filled && !fillsScreen()) {
        this.tell("away");
      }
      filled = fillsScreen();
    });
  }

  focus() {
    element(this.#typing ? "typing" : "canvas").focus({ preventScroll: true });
  }

  address() {
    return location.origin + location.pathname;
  }

  askForFile() {
    element("picker").click();
  }

  /** @param {string} text */
  async copy(text) {
    this.clipboard = text;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Another site's frame, or a page that is not https, has only the old way.
      const notice = showNotice("no_clipboard", text);
      if (document.execCommand("copy")) {
        notice.remove();
        this.focus();
      }
    }
  }

  /** Only the first call for a file fetches it. @param {string} name */
  fetchFont(name) {
    const keep = (/** @type {ArrayBuffer} */ bytes) => {
      this.files?.writeFile(`/game/fonts/${name}`, new Uint8Array(bytes));
      this.tell("font");
    };
    if (!this.fonts.has(name)) {
      this.fonts.set(name, fetchPacked(`${name}.gz`).then(keep, console.warn));
    }
  }
}

/**
 * Shows the phrase `key` if it fails.
 * @template T
 * @param {string} key
 * @param {() => T | Promise<T>} step
 */
async function attempt(key, step) {
  try {
    return await step();
  } catch (error) {
    showFailure(error instanceof WebAssembly.CompileError ? "too_old" : key);
    throw error;
  }
}

function insistOnWebGL() {
  const context = document.createElement("canvas").getContext("webgl");
  if (!context) {
    throw new Error("WebGL is missing");
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
}

/** The game reads them as gettext would. @param {{ENV: Record<string, string>}} module */
function nameLanguages(module) {
  module.ENV.LANGUAGE = navigator.languages.join(":");
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** Settles once the first frame is drawn. */
export async function startGame() {
  const page = new Page();
  const canvas = element("canvas");
  showProgress(0);
  await attempt("too_old", () => new DecompressionStream("gzip"));
  await attempt("no_webgl", insistOnWebGL);
  const program = await attempt("no_download", () => fetchProgram(showProgress));
  const { FS, callMain } = await attempt("no_download", () => instantiate(program, { canvas, page, preRun: [nameLanguages] }));
  page.files = FS;
  document.fonts.add(new FontFace("Play", FS.readFile("/game/fonts/Play-Regular.otf")));

  await keepSaves(FS, () => showNotice("no_storage"));
  acceptFiles(FS, (kind, text) => page.tell(kind, text));
  routeInput(page);
  page.watchPlayer();
  canvas.addEventListener("webglcontextlost", () => page.stop());
  const openLink = () => location.hash.startsWith("#level") && page.tell("link", location.hash);
  addEventListener("hashchange", openLink);
  openLink();

  await attempt("stopped", async () => {
    if (callMain([]) !== 0 || (await nextFrame(), page.stopped)) {
      throw new Error("the game could not start");
    }
  });
  // So that the title is never seen without its letters.
  await Promise.all(page.fonts.values());
  showGame();
  page.focus();
  return page;
}
