// In a classroom: the address and the QR code that lead a student to what is on screen.

import { assign, find, findAll, write } from "../dom.js";
import { onKeys } from "./shell.js";

/** A code of more characters than this is too dense to scan from the back of a room. */
const MOST_CHARACTERS = 420;
const SETTLE_MILLISECONDS = 400;

const network = /** @type {HTMLSelectElement} */ (find("#join select"));
let timer = 0;

/** With its settings if they fit, and else only the scene. A user's table is in this browser alone. */
function linkToHere() {
  const fields = location.hash.slice(1).split("&");
  const [settings, scene] = [/^(?!w=)./, /^(scene|beat)=/].map((kept) => fields.filter((field) => kept.test(field)));
  const linkOf = (/** @type {string[]} */ kept) =>
    `${network.value}${location.pathname}${kept.length ? "#" : ""}${kept.join("&")}`;
  const isShared =
    linkOf(settings).length <= MOST_CHARACTERS && !settings.some((field) => field.startsWith("data.table="));
  return linkOf(isShared ? settings : scene);
}

function show() {
  const source = `/classroom/code.svg?link=${encodeURIComponent(linkToHere())}`;
  for (const code of findAll("#join img, #join-button img")) assign(code, { loading: "lazy", src: source });
  for (const text of findAll("#join .address, #join-button span")) write(text, new URL(network.value).host);
}

for (const type of ["address", "popstate"]) {
  addEventListener(type, () => {
    clearTimeout(timer);
    timer = setTimeout(show, SETTLE_MILLISECONDS);
  });
}
// The lecturer's choice of network holds from lesson to lesson.
network.selectedIndex = Math.min(network.length - 1, Number(sessionStorage.getItem("separatrix.network")));
network.addEventListener("change", () => {
  sessionStorage.setItem("separatrix.network", String(network.selectedIndex));
  show();
});
find("#join").addEventListener("beforetoggle", show);
onKeys({ q: () => find("#join").togglePopover() });
show();
