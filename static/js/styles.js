// Style sheets for the parts of a page that load late.

import { html } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Resolves once these sheets apply. @param {string[]} names Paths under css/, without the suffix. */
export function styled(...names) {
  for (const name of names.filter((each) => !sheets.has(each))) {
    const link = document.head.appendChild(html("link", { rel: "stylesheet", href: `/static/css/${name}.css` }));
    sheets.set(name, new Promise((settled) => Object.assign(link, { onload: settled, onerror: settled })));
  }
  return Promise.all(names.map((name) => sheets.get(name)));
}
