// What every page has: the theme, projector mode, and the keys.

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

/** A path on this site, which stays in projector mode if this page is in it. @param {string} path */
export const addressOf = (path, hash = "") => path + (root.classList.contains("present") ? "?present=1" : "") + hash;

function markPresenting() {
  find("#present").setAttribute("aria-pressed", String(root.classList.contains("present")));
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("a[href^='/']:not([href^='/docs'])"))) {
    link.setAttribute("href", addressOf(link.pathname, link.hash));
  }
}

function switchPresenting() {
  root.classList.toggle("present");
  history.replaceState(null, "", addressOf(location.pathname, location.hash));
  markPresenting();
  announceLook();
}

/** @type {Record<string, () => unknown>} */
const actions = {
  p: switchPresenting,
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
find("#present").addEventListener("click", switchPresenting);
markPresenting();
