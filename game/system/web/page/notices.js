// All that the page itself shows: the loading screen, and notices over the game.

/** The [page] table of each file in data/text, English first. */
/** @type {{code: string, locales: string[], phrases: Record<string, string>}[]} */
const languages = JSON.parse(element("languages").textContent);
/** The browser's wish, until the game says which it speaks. */
let language =
  navigator.languages
    .map((wish) => languages.find(({ locales }) => locales.includes(wish.split("-")[0])))
    .find(Boolean) ?? languages[0];

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} key */
export function phrase(key) {
  return language.phrases[key] ?? languages[0].phrases[key];
}

/** A mod's own language has no phrases here, so it gets English. @param {string} code */
export function speak(code) {
  language = languages.find((known) => known.code === code) ?? languages[0];
  document.documentElement.lang = language.code;
}

/** @param {number} share Of the download, from 0 to 1. */
export function showProgress(share) {
  const route = /** @type {SVGPathElement} */ (document.querySelector("path#route"));
  const flown = Math.min(share, 1) * (route.getTotalLength() - 24);
  const [at, ahead] = [route.getPointAtLength(flown), route.getPointAtLength(flown + 1)];
  const heading = (Math.atan2(ahead.y - at.y, ahead.x - at.x) * 180) / Math.PI;
  const percent = Math.floor(share * 100);
  document.documentElement.lang = language.code;
  element("missile").setAttribute("transform", `translate(${at.x} ${at.y}) rotate(${heading})`);
  element("missile").removeAttribute("opacity");
  element("progress").style.setProperty("--flown", String(flown));
  element("progress").ariaValueNow = String(percent);
  element("tagline").textContent = phrase("tagline");
  element("status").textContent = share < 1 ? `${phrase("loading")} ${percent}%` : phrase("starting");
}

export function showGame() {
  element("cover").className = "lifted";
}

/** In place of the game. @param {string} key */
export function showFailure(key) {
  element("cover").className = "failed";
  element("status").textContent = phrase(key);
  Object.assign(element("again"), { hidden: false, textContent: phrase("again"), onclick: () => location.reload() });
}

/**
 * Stays until it is closed, and replaces any other with that key.
 * @param {string} key
 * @param {string} [toCopy]
 * @returns {HTMLElement}
 */
export function showNotice(key, toCopy) {
  const id = `notice-${key}`;
  document.getElementById(id)?.remove();
  const notice = Object.assign(document.createElement("div"), { id });
  const close = Object.assign(document.createElement("button"), { textContent: phrase("close") });
  close.onclick = () => notice.remove();
  notice.append(phrase(key), close);
  element("notices").append(notice);
  if (toCopy !== undefined) {
    const field = Object.assign(document.createElement("input"), { value: toCopy, readOnly: true });
    notice.append(field);
    field.focus();
    field.select();
  }
  return notice;
}
