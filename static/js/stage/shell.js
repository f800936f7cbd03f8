// What every page has: the theme, projector mode, asking first, and the keys.

import { closest, find, findAll } from "../dom.js";

const root = document.documentElement;

function announceLook() {
  dispatchEvent(new Event("look"));
}

function switchTheme() {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("separatrix.theme", root.dataset.theme);
  announceLook();
}

/** Each is a class of the root, a field of the address and, where it applies, a button. */
const MODES = ["present", "ask"];

/** A path on this site, in the modes that this page is in. @param {string} path */
export function addressOf(path, hash = "") {
  const fields = MODES.filter((mode) => root.classList.contains(mode)).map((mode) => `${mode}=1`);
  return path + (fields.length ? `?${fields.join("&")}` : "") + hash;
}

function markModes() {
  for (const mode of MODES) find(`#${mode}`)?.setAttribute("aria-pressed", String(root.classList.contains(mode)));
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("a[href^='/']:not([href^='/docs'])"))) {
    link.setAttribute("href", addressOf(link.pathname, link.hash));
  }
}

/** @param {string} mode */
function switchMode(mode) {
  root.classList.toggle(mode);
  history.replaceState(null, "", addressOf(location.pathname, location.hash));
  markModes();
  announceLook();
}

/** @type {Record<string, () => unknown>} */
const actions = {
  p: () => switchMode("present"),
  a: () => switchMode("ask"),
  b: () => root.classList.toggle("blank"),
  f: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
  "?": () => find("#keys").togglePopover(),
};

/** @param {Record<string, () => unknown>} keys By `KeyboardEvent.key`. */
export const onKeys = (keys) => Object.assign(actions, keys);

let focusedByPointer = false;

/** Whether the control in focus needs this key for itself. @param {KeyboardEvent} event */
function belongsToControl(event) {
  if (event.key.startsWith("Page")) return false;
  if (closest(event, "textarea, input[type=text]:not([data-as=number])")) return true;
  // After a click, Space plays; someone who tabbed to a button means to press it.
  if (event.key === " ") return !focusedByPointer && !!closest(event, "button, summary, select, [type=checkbox]");
  if (event.key.startsWith("Arrow")) return !!closest(event, "input, select, [data-arrows]");
  return !!closest(event, "select, input[type=text]");
}

addEventListener("pointerdown", () => {
  focusedByPointer = true;
  root.classList.remove("blank");
});
addEventListener("keydown", (event) => {
  if (event.key === "Tab") focusedByPointer = false;
  const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
  event.preventDefault();
  if (action !== actions.b) root.classList.remove("blank");
  action();
});
// Firefox presses a focused button when Space is released.
addEventListener("keyup", (event) => event.key === " " && !belongsToControl(event) && event.preventDefault());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", announceLook);
find("#theme").addEventListener("click", switchTheme);
for (const mode of MODES) find(`#${mode}`)?.addEventListener("click", () => switchMode(mode));
markModes();
