// A modal dialog that is built when it is asked for, and gone when it closes.

import { html } from "./dom.js";
import { styled } from "./styles.js";

/** @param {string} label @param {() => unknown} action @param {import("./dom.js").Attributes} [attributes] */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} title @param {string} kind Its class, and the name of its style sheet. */
export async function openDialog(title, kind) {
  await styled("dialog", `dialogs/${kind}`);
  const [body, trouble, footer] = [
    html("div", { class: "body" }),
    html("p", { class: "trouble", role: "alert" }),
    html("footer"),
  ];
  /** @type {() => void} */
  const close = () => dialog.close();
  const header = html(
    "header",
    {},
    html("h2", {}, title),
    button("✕", close, { class: "quiet", "aria-label": "Close" }),
  );
  const dialog = html("dialog", { class: kind, "aria-label": title, tabindex: -1 }, header, body, trouble, footer);
  const closing = new AbortController();
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  // The page's own keys would play and turn scenes behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("keyup", (event) => event.stopPropagation());
  document.body.appendChild(dialog).showModal();
  // Otherwise Close would have the focus, and Enter would throw the dialog away.
  dialog.focus();
  /** @param {Error | null} error */
  const report = (error) => {
    trouble.textContent = error?.name === "AbortError" ? "" : (error?.message ?? "");
  };
  return { body, footer, close, report, signal: closing.signal };
}

/** @param {import("./dom.js").Child[]} heads @param {import("./dom.js").Child[][]} rows The first cell of each is its heading. */
export const tableOf = (heads, rows) =>
  html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head)))),
    html(
      "tbody",
      {},
      ...rows.map(([first, ...rest]) =>
        html("tr", {}, html("th", { scope: "row" }, first), ...rest.map((cell) => html("td", {}, cell))),
      ),
    ),
  );
