import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { Player, countTimeInFrames, framesInASecond, launch, native, patience, root, serve, viewport } from "./player.js";

const scratch = mkdtempSync(join(tmpdir(), "ironbearing-"));
const released = join(root, "tests/released");
const site = await serve({ "/board.html": '<script type="module" src="/games/tanks/ironbearing.js"></script>' });
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * @param {string} name
 * @param {string | Uint8Array} bytes
 */
function write(name, bytes) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  return path;
}

/** @param {string} folder */
function zipOf(folder) {
  const zip = join(scratch, "made.zip");
  execFileSync("cmake", ["-E", "tar", "cf", zip, "--format=zip", ...readdirSync(folder)], { cwd: folder });
  return readFileSync(zip);
}

/** A second of it, as a WAV file of 16,000 bytes a second. @param {number} pitch In hertz. */
function whistle(pitch) {
  const header = "RIFF\xa4\x3e\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\x3e\0\0\x80\x3e\0\0\x01\0\x08\0data\x80\x3e\0\0";
  const samples = Uint8Array.from({ length: 16_000 }, (_, index) => 128 + 100 * Math.sin((2 * Math.PI * pitch * index) / 16_000));
  return Buffer.concat([Buffer.from(header, "latin1"), samples]);
}

/** A drone straight ahead of the gun. @param {string} name */
const levelNamed = (name) => `name = "${name}"\nmap = '''\n##########\n#........#\n#.P....d.#\n#........#\n##########\n'''\n`;
const duel = native("link", write("duel.toml", levelNamed("Duel <b>"))).trim();

/**
 * A test in a browser profile of its own, in which no script may fail, and no other site be asked for anything.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(context: import("playwright-core").BrowserContext, errors: string[]) => Promise<void>} body
 */
function visit(name, options, body) {
  test(name, { timeout: 5 * patience }, async () => {
    const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
    /** @type {string[]} */
    const errors = [];
    context.setDefaultTimeout(patience);
    await countTimeInFrames(context);
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || errors.push(request.url()));
    try {
      await body(context, errors);
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  });
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} file
 */
function verifyIn(page, file) {
  return page.evaluate(
    (text) => window.ironbearing.verify(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))),
    readFileSync(file, "base64"),
  );
}

/** Drives a little, and fires at the drone. @param {Player} player */
async function winDuel(player) {
  await player.pointAt({ x: 0.98, y: 0.5 });
  await player.page.keyboard.down("d");
  await player.frames(3);
  await player.page.keyboard.up("d");
  await player.presses("q");
  await player.page.mouse.down({ button: "right" });
  await player.page.mouse.down();
  await player.sees("Victory");
  await player.page.mouse.up();
  await player.page.mouse.up({ button: "right" });
  await player.frames(framesInASecond); // until the buttons that were fighting are the menu's again
}

/** Runs in the page, and gives it the two functions of globals.d.ts. An analyser is filled on the thread that plays the sound. */
function listenToSpeakers() {
  /** @type {AnalyserNode | undefined} */
  let ear;
  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, from, [to]) {
      if (to instanceof AudioDestinationNode) {
        Reflect.apply(connect, from, [(ear = new AnalyserNode(to.context, { fftSize: 32768 }))]);
      }
      return Reflect.apply(connect, from, [to]);
    },
  });
  window.loudestPitch = () => {
    const levels = new Float32Array(ear?.frequencyBinCount ?? 0);
    ear?.getFloatFrequencyData(levels);
    return ear ? (levels.indexOf(Math.max(...levels)) * ear.context.sampleRate) / ear.fftSize : 0;
  };
  window.gapInStall = (seconds) => {
    if (ear?.context.state !== "running") {
      return Infinity;
    }
    const end = ear.context.currentTime + seconds;
    while (ear.context.currentTime < end) {
      // as in a slow frame
    }
    const heard = new Float32Array(ear.fftSize);
    ear.getFloatTimeDomainData(heard);
    const stalled = heard.slice(-seconds * ear.context.sampleRate);
    return stalled.filter((sample) => sample === 0).length / ear.context.sampleRate;
  };
}

visit("a link is won with keys and mouse, and the win lasts, verifies and travels in a backup", {}, async (context) => {
  // A tab that was open first, and saves last, must not undo the win.
  const older = await Player.at(context, site.address);
  await older.clicks("Options");
  const player = await Player.at(context, site.address + duel);
  await winDuel(player);
  await player.saved();
  await player.page.close();
  await older.clicks("Interface size");
  await older.presses("ArrowLeft");
  await older.saved();
  const [size] = (await older.lines()).filter(({ text }) => text.endsWith("%"));
  assert.notEqual(size.text, "100%");

  await older.page.reload();
  await older.ready();
  await older.clicks("Workshop", "Replays", "Best", "Duel <b>");
  const replay = await older.downloads("Save replay", scratch);
  const verdict = JSON.parse(native("verify", replay));
  assert.deepEqual([verdict.verified, verdict.outcome], [true, "won"]);
  assert.match(native("inputs", replay), /right|drive/);
  await older.presses("Backspace", "Backspace", "Backspace");
  await older.clicks("Options");
  await older.sees(size.text);
  await older.clicks("Files");
  const backup = await older.downloads("Save a backup", scratch);
  await older.page.close();

  const stranger = await Player.at(context, (await serve()).address);
  await stranger.clicks("Options", "Files");
  await stranger.chooses("Load a backup", backup);
  await stranger.clicks("Load");
  await stranger.presses("Backspace");
  await stranger.clicks("Workshop", "Custom");
  await stranger.sees("Duel <b>");
  await stranger.sees(/^0:\d\d\.\d+$/);
});

visit("a name can be typed without keys, files keep their ages, and those stored without one still load", {}, async (context) => {
  const player = await Player.at(context, site.address);
  const reloads = async () => {
    await player.saved();
    await player.page.reload();
    await player.ready();
  };
  await player.clicks("Options", "Files", "Your name");
  await player.page.keyboard.type("Zo");
  await player.frames();
  await player.page.keyboard.insertText("ë");
  await player.frames();
  await player.presses("Enter");
  await player.sees("Zoë");

  for (const name of ["Zulu", "Alpha"]) {
    await player.drops(`${name}.toml`, levelNamed(name));
    await player.sees("Armour");
    await winDuel(player);
  }
  await reloads();
  await player.clicks("Workshop", "Replays", "Recent");
  await player.sees("Zulu");
  const names = (await player.lines()).filter(({ text }) => text === "Zulu" || text === "Alpha");
  assert.equal(names.sort((one, other) => one.y - other.y)[0].text, "Alpha");

  await player.page.evaluate(
    () =>
      new Promise((done) => {
        const opening = indexedDB.open("ironbearing");
        opening.onsuccess = () => {
          const store = opening.result.transaction("files", "readwrite").objectStore("files");
          const all = store.getAll();
          all.onsuccess = () => done(all.result.forEach(({ path, bytes }) => store.put({ path, bytes })));
        };
      }),
  );
  await reloads();
  await player.clicks("Options", "Files");
  await player.sees("Zoë");
});

visit("the campaign, survival, a speedrun, a released mod, and a Tiled map with its tileset all play", {}, async (context) => {
  const player = await Player.at(context, site.address);
  const fights = async () => {
    await player.sees("Armour");
    await player.page.keyboard.down("w");
    await player.sees(/^0:0[1-9]/);
    await player.page.keyboard.up("w");
    await player.page.reload();
    await player.ready();
  };
  await player.clicks("Options", "Open everything");
  await player.presses("Backspace");
  await player.saved();
  await player.clicks("Battles", "The Road North");
  await player.sees(/First Light/);
  await player.presses("Enter");
  await fights();
  await player.clicks("Battles", "Survival", "Roll out");
  await fights();
  await player.clicks("Battles", "Speedrun", "Start run");
  await fights();

  await player.drops("wasps.zip", zipOf(join(released, "v1/user/mods")));
  await player.sees("The Nest");
  await player.saved();
  await player.page.reload();
  await player.ready();
  await player.clicks("Workshop", "Custom", "Pack");
  await player.sees("The Nest");
  await player.presses("Enter");
  await fights();

  const map = readFileSync(join(released, "v1/levels/starter.tmx"), "utf8");
  const unembedded = map.replace(/<tileset .*<\/tileset>/s, '<tileset firstgid="1" source="ironbearing.tsx"/>');
  await player.clicks("Workshop", "Custom");
  await player.chooses("Open a file", write("map.tmx", unembedded), join(released, "v1/levels/ironbearing.tsx"));
  await player.sees("Armour");
  await player.sees("My First Map");
});

visit("any page can verify, and replays mean the same here as natively", {}, async (context) => {
  const page = await context.newPage();
  await page.goto(site.origin + "/board.html");
  const replays = readdirSync(released, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ibr"))
    .map((name) => join(released, name));
  assert.ok(replays.length >= 35);
  for (const file of replays) {
    assert.deepEqual(await verifyIn(page, file), JSON.parse(native("verify", file)), file);
  }

  const battles = [
    { level: "levels/campaign/12-the-colossus.toml", options: [] },
    { level: "tests/support/night-works.toml", options: [] },
    { level: "levels/campaign/03-round-the-bend.toml", options: ["--players", "3", "--hull", "hare", "--hull", "rhino", "--ticks", "900"] },
    { level: "levels/versus/bellows.toml", options: ["--pairs"] },
    { level: undefined, options: ["--ticks", "3000"] },
  ];
  for (const { level, options } of battles) {
    const play = (/** @type {string} */ path) => [...(level ? ["sim", path] : ["survival"]), ...options, "--bot", "--seed", "7", "--record"];
    const path = join(root, level ?? "");
    const theirs = join(scratch, "native.ibr");
    const result = JSON.parse(native(...play(path), theirs));
    assert.deepEqual(await verifyIn(page, theirs), JSON.parse(native("verify", theirs)), level);

    const ours = await page.evaluate(
      async ({ args, text }) => {
        const { files, out, err } = await window.ironbearing.command([...args, "made.ibr"], { "level.toml": new TextEncoder().encode(text) });
        return files["made.ibr"] ? { out, bytes: [...files["made.ibr"]] } : Promise.reject(new Error(err));
      },
      { args: play("level.toml"), text: level ? readFileSync(path, "utf8") : "" },
    );
    assert.deepEqual(JSON.parse(ours.out), result, level);
    assert.equal(JSON.parse(native("verify", write("made.ibr", Uint8Array.from(ours.bytes)))).verified, true);
  }
  await assert.rejects(verifyIn(page, write("cut.ibr", readFileSync(replays[0]).subarray(0, 200))), /damaged/);
});

visit("the title comes within 4 MB, and is sharp on a dense display", { deviceScaleFactor: 1.5 }, async (context) => {
  const { address, sent } = await serve();
  const player = await Player.at(context, address);
  await player.sees("Battles");
  const size = sent.reduce((sum, file) => sum + file.size, 0);
  console.log(`${size} bytes came before the title.`);
  assert.ok(size < 4_000_000 && sent.every((file) => file.size > 0), JSON.stringify(sent));
  assert.equal(await player.page.getAttribute("#canvas", "width"), "720");
  await player.clicks("Options");
  await player.sees("Interface size");
  await player.page.setViewportSize({ width: 400, height: 300 });
  await player.page.waitForSelector('#canvas[width="600"][height="450"]');
});

visit("the first language that the browser wishes for and the game has comes with its own letters, within 4 MB", { locale: "nl-NL" }, async (context) => {
  await context.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["nl-NL", "ja-JP", "en"] }));
  const { address, sent } = await serve();
  const player = await Player.at(context, address);
  const fonts = () => sent.map(({ path }) => path).filter((path) => /\.tt[cf]/.test(path));
  assert.deepEqual(fonts(), ["letters-ja.ttf.gz"]);
  assert.equal(await player.page.getAttribute("html", "lang"), "ja");
  const size = sent.reduce((sum, file) => sum + file.size, 0);
  console.log(`${size} bytes came before the title in Japanese, whose letters are the most.`);
  assert.ok(size < 4_000_000);

  await player.clicks("設定", "言語");
  await player.sees("简体中文");
  const korean = player.page.waitForResponse(/letters-ko/);
  await player.clicks("한국어");
  assert.ok((await korean).ok());
  await player.frames(4);
  assert.deepEqual(fonts(), ["letters-ja.ttf.gz", "letters-ko.ttf.gz"]);
});

visit("sound starts at the first click, lasts through a slow frame, and can be a mod's recording", {}, async (context) => {
  const page = await context.newPage();
  await page.addInitScript(listenToSpeakers);
  await page.goto(site.address);
  const player = new Player(page);
  await player.ready();
  await player.clicks("Options");
  /** @param {number} seconds */
  const gapInStall = (seconds) => page.evaluate((length) => window.gapInStall(length), seconds);
  // A busy machine may add stalls of its own, so one clean try is enough.
  await player.until(async () => (await gapInStall(0.4)) < 0.002);
  assert.ok((await gapInStall(1)) > 0.2, "a stall that is longer than the sound made ahead can be heard");

  await page.goto(site.address + duel);
  await player.sees("Armour");
  await page.keyboard.down("w");
  await player.until(async () => (await gapInStall(0.15)) < 0.002);
  await page.keyboard.up("w");

  write("whistling/levels/one.toml", levelNamed("Whistling"));
  write("whistling/data/music/desert.wav", whistle(3000));
  await player.drops("whistling.zip", zipOf(join(scratch, "whistling")));
  await player.sees(/^Installed/);
  await player.presses("Enter");
  await player.until(async () => Math.abs((await page.evaluate(() => window.loudestPitch())) - 3000) < 10);
});

visit("the editor shares a link, a bad link says why, and files can be dropped", { permissions: ["clipboard-read", "clipboard-write"] }, async (context) => {
  const { address, sent } = await serve();
  const player = await Player.at(context, address + duel.slice(0, -9));
  await player.sees(/damaged or cut short/);
  await player.page.goto(`${address}#level=${"A".repeat(60_001)}`);
  await player.sees(/too large to open/);
  await player.clicks("Workshop", "Level editor");
  await player.presses("Control+k");
  const link = await player.until(() => player.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(address + "#level="), link);

  // A touchpad's many steps zoom as far as a wheel's notches.
  /** @param {number[]} steps */
  const tileAfter = async (steps) => {
    await player.presses("0");
    await player.pointAt({ x: 0.45, y: 0.45 });
    await player.frames();
    for (const step of steps) {
      await player.page.mouse.wheel(0, step);
    }
    await player.frames(8);
    await player.pointAt({ x: 0.75, y: 0.45 });
    await player.frames();
    return (await player.sees(/\[\d+, \d+\]/)).text;
  };
  const zoomed = await tileAfter([-100, -100]);
  assert.equal(await tileAfter(Array(50).fill(-4)), zoomed);
  assert.notEqual(await tileAfter([-1]), zoomed);

  await player.presses("Escape");
  await player.clicks("Custom");
  await player.presses("Control+v", "p");
  await player.sees("Resume");
  assert.ok(!sent.some(({ path }) => path.startsWith("wqy")));

  const font = player.page.waitForResponse(/wqy/);
  await player.drops("饕餮.toml", levelNamed("饕餮"));
  await player.sees(/饕餮/);
  assert.ok((await font).ok());
});

visit("in another site's frame with no storage it plays, keeps its keys, and pauses when left", {}, async (context) => {
  await context.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  const host = await serve({
    "/host.html": `<body style="margin: 0; height: 300vh"><input style="display: block">
      <iframe src="${site.address}${duel}" width="420" height="236" allow="fullscreen"></iframe>`,
  });
  const page = await context.newPage();
  await page.goto(host.origin + "/host.html");
  const player = new Player(page, page.frames()[1]);
  await player.ready();
  assert.match(await player.frame.innerText("#notices"), /nothing will be kept/);
  await player.frame.click("#notices button");

  await page.click("input");
  await player.clicks("Resume");
  await player.presses("ArrowDown", "Space", "PageDown");
  await page.mouse.wheel(0, 30);
  await page.mouse.wheel(0, 300);
  await player.presses("p");
  await player.clicks("Resume");
  assert.equal(await page.evaluate(() => scrollY), 0);

  // Esc never reaches a page that it takes out of full screen.
  await player.presses("F11");
  await player.frame.waitForFunction(() => document.fullscreenElement);
  await player.frame.evaluate(() => document.exitFullscreen());
  await player.sees("Resume");
  await player.presses("Backspace");
  await player.frames(4);

  // A hidden tab gets no frames. This one is away for five minutes.
  const clock = async () => (await player.sees(/^\d+:\d\d\.\d+$/)).text;
  const before = await player.frame.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 300_000;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return window.ironbearing.screen().map(({ text }) => text);
  });
  assert.ok(!before.includes("Resume"));
  await player.sees("Resume");
  assert.ok(before.includes(await clock()));
});

visit("a phone is told in its own language that it needs a keyboard or a pad", { hasTouch: true, isMobile: true, locale: "zh-CN" }, async (context) => {
  const player = await Player.at(context, site.address);
  assert.match(await player.page.innerText("#notices"), /键盘或手柄/);
  await player.sees("工坊");
  await player.presses("ArrowDown");
  assert.equal(await player.page.innerText("#notices"), "");
});

visit("the press that shows a pad to the page takes a seat, and only its own pad rumbles", {}, async (context) => {
  const player = await Player.at(context, site.address);
  /** A pad that is first seen with that button down, as a browser does it. @param {number} index @param {number} button */
  const press = async (index, button) => {
    for (const pressed of [true, false]) {
      await player.page.evaluate(
        (push) => {
          const pads = [...navigator.getGamepads()];
          const isNew = !pads[push.index];
          const buttons = Array.from({ length: 17 }, (_, place) => ({ pressed: push.pressed && place === push.button, value: 0 }));
          const vibrationActuator = { playEffect: () => Promise.resolve(document.body.classList.add(`shook${push.index}`)) };
          const made = { id: "Pad", index: push.index, mapping: "standard", connected: true, timestamp: 0, axes: [0, 0, 0, 0] };
          const gamepad = /** @type {Gamepad} */ (/** @type {unknown} */ ({ ...made, buttons, vibrationActuator }));
          pads[push.index] = gamepad;
          navigator.getGamepads = () => pads;
          if (isNew) {
            dispatchEvent(Object.defineProperty(new Event("gamepadconnected"), "gamepad", { value: gamepad, configurable: true }));
          }
        },
        { index, button, pressed },
      );
      await player.frames(4);
    }
  };
  const [a, trigger, start] = [0, 7, 9];
  await player.clicks("Battles", "Co-op");
  await press(2, a);
  await press(0, a);
  await player.sees("Gamepad 2");
  await press(2, start);
  await press(0, start);
  await player.sees("The Road North");
  await player.frames(framesInASecond);
  await press(0, a);
  await player.sees(/First Light/);
  await player.frames(framesInASecond);
  await press(0, a);
  await player.frames(framesInASecond);
  await press(2, trigger);
  await player.until(() => player.page.evaluate(() => document.body.classList.contains("shook2")));
  assert.equal(await player.page.evaluate(() => document.body.classList.contains("shook0")), false);
});

visit("with no WebGL it says so", {}, async (context, errors) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await assert.rejects(Player.at(context, site.address), /WebGL/);
  assert.match(await context.pages()[0].innerText("#status"), /WebGL, which is missing/);
  errors.length = 0;
});
