// Fits the names of nodes into the room that a picture has for them.
import { called, shortName } from "./graph.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @type {(text: string, bold?: boolean) => number} */
export function labelWidth(text, bold = false) {
  ruler.font = `${bold ? 600 : 400} 12px Inter, system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

/** Breaks after spaces, hyphens and slashes. @type {(text: string, fits: (line: string) => boolean) => string[]} */
function wrapped(text, fits) {
  const lines = [""];
  for (const word of text.replace(/\s+/g, " ").split(/(?<=[ /_-])/)) {
    const last = lines.length - 1;
    if (lines[last] === "" || fits((lines[last] + word).trim())) lines[last] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}

/** The lines of a node's label; else of its short name; else as much of that as fits. @param {PlacedNode} placed */
export function labelLines({ node, room, lines = 2, main = false }) {
  const fits = (/** @type {string} */ line) => labelWidth(line, main) <= room;
  const forms = [called(node), shortName(node), node.name].map((text) => wrapped(text, fits));
  const complete = forms.find((form) => form.length <= lines && form.every(fits));
  if (complete) return complete;
  const last = forms[2];
  return [...last.slice(0, lines - 1), last.slice(lines - 1).join(" ")].filter(Boolean).map((line) => {
    if (fits(line)) return line;
    const letters = [...line].slice(0, room);
    while (letters.length > 1 && !fits(`${letters.join("")}…`)) letters.pop();
    return `${letters.join("")}…`;
  });
}
