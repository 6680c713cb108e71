// SDL hears the keys, the mouse and the pads itself. This settles which of them are the browser's.

import { element, showNotice } from "./notices.js";

/** In pixels, as SDL takes it. */
const notch = 100;

/** Reloading, the address bar and the developer's tools. @param {KeyboardEvent} event */
function isForBrowser({ key, code, ctrlKey, metaKey, shiftKey }) {
  const keys = shiftKey ? ["KeyR", "KeyI", "KeyJ"] : ["KeyR", "KeyL"];
  return key === "F12" || ((ctrlKey || metaKey) && keys.includes(code));
}

/** @param {KeyboardEvent} event */
function isPaste({ key, code, ctrlKey, metaKey, shiftKey }) {
  return ((ctrlKey || metaKey) && (code === "KeyV" || key === "v")) || (shiftKey && key === "Insert");
}

/** Only whole notches reach SDL, whose own sum of a touchpad's steps may fall just short. @param {HTMLElement} canvas */
function countNotches(canvas) {
  let turned = 0;
  /** @param {WheelEvent} event */
  const count = (event) => {
    if (!event.isTrusted) {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    const step = event.deltaY * [1, notch / 3, notch][event.deltaMode];
    turned = step * turned < 0 ? step : turned + step;
    const deltaY = notch * Math.trunc(turned / notch + Math.sign(turned) * 1e-3);
    turned -= deltaY;
    if (deltaY !== 0) {
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaY }));
    }
  };
  canvas.addEventListener("wheel", count, { passive: false });
}

function warnOfNoKeyboard() {
  if (!matchMedia("(any-pointer: fine)").matches && navigator.maxTouchPoints > 0) {
    const notice = showNotice("no_keyboard");
    addEventListener("keydown", () => notice.remove());
    addEventListener("gamepadconnected", () => notice.remove());
  }
}

/** Call it before the game starts, so that these listeners come before SDL's. @param {import("./page.js").Page} page */
export function routeInput(page) {
  const canvas = element("canvas");
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    const isOnNotice = event.target instanceof Node && element("notices").contains(event.target);
    if (event.type !== "keyup" && (isOnNotice || event.isComposing || (isForBrowser(event) && !page.playing))) {
      event.stopImmediatePropagation();
    } else if (isPaste(event)) {
      // Only a paste tells a page what the clipboard holds, and SDL would prevent it.
      event.preventDefault = () => {};
    }
  };
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    addEventListener(type, route, true);
  }
  addEventListener("paste", (event) => {
    event.preventDefault();
    page.clipboard = event.clipboardData?.getData("text/plain") ?? "";
  });

  const field = /** @type {HTMLInputElement} */ (element("typing"));
  field.addEventListener("compositionupdate", ({ data }) => page.tell("composed", data));
  field.addEventListener("compositionend", ({ data }) => {
    page.tell("typed", data);
    field.value = "";
  });
  // From an emoji picker, dictation or a keyboard on the screen. A key's own letter never gets here: SDL takes it.
  field.addEventListener("input", (event) => {
    const { inputType, isComposing, data } = /** @type {InputEvent} */ (event);
    if (inputType === "insertText" && !isComposing) {
      page.tell("typed", data ?? field.value);
      field.value = "";
    }
  });

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // SDL prevents what a click would do, which in another site's frame includes taking the keyboard.
  canvas.addEventListener("pointerdown", ({ pointerId }) => {
    page.focus();
    canvas.setPointerCapture(pointerId);
  });
  page.pads.listen();
  countNotches(canvas);
  warnOfNoKeyboard();
}
