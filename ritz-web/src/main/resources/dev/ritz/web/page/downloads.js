// Downloads whose names say what they hold.
import { h } from "../common/dom.js";
import { graph } from "../common/graph.js";
import { download } from "./client.js";
import { actionButton } from "./slot.js";

/** @type {(parts: (string | undefined)[], extension: string) => string} */
export const fileName = (parts, extension) =>
  `${[graph.name, ...parts].filter(Boolean).map((part) => [...String(part).replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 30).join(""))
    .join("-").replace(/-+/g, "-").replace(/^-|-$/g, "")}.${extension}`;

/** @type {(parts: (string | undefined)[], path: string, fields: Fields, options?: RequestOptions) => HTMLElement} */
export const downloadButtons = (parts, path, fields, options) => h("div.chips.controls",
  [["csv", "CSV"], ["xlsx", "Excel"]].map(([format, title]) =>
    actionButton(`↓ ${title}`, () => download(fileName(parts, format), path, { ...fields, format }, options), { "aria-label": `Download as ${title}` })));
