// Takes a file, dropped or chosen, and sends it to the server in pieces.
import { fill, h } from "../common/dom.js";
import { Refused, ask } from "./client.js";
import { sentenceOf } from "./slot.js";

/** Each piece is within the limits of any request on size and time. */
const PIECE_BYTES = 1 << 19;

/** @type {(role: string, file: File, progress: HTMLProgressElement) => Promise<void>} */
async function send(role, file, progress) {
  let offset = 0;
  do {
    const bytes = await file.slice(offset, offset + PIECE_BYTES).arrayBuffer().catch(() => {
      throw new Refused(400, { error: `${file.name} cannot be opened. If it is a folder, choose a file in it.` });
    });
    await ask("upload/file", { role, name: file.name, size: file.size, offset }, { body: new Blob([bytes]) });
    offset += PIECE_BYTES;
    progress.value = Math.min(1, offset / (file.size || 1));
  } while (offset < file.size);
}

/** @type {(role: string, text: Content, onSent: () => void) => HTMLElement} */
export function fileDrop(role, text, onSent) {
  const status = h("div.stack.tight", { role: "status" });
  /** @type {HTMLInputElement} */
  const input = h("input.unseen", { id: `file-${role}`, type: "file", onchange: () => take([...input.files ?? []]) });
  const zone = h("label.drop", input, text);

  /** @param {File[]} files */
  async function take(files) {
    if (files.length > 1) fill(status, h("p.problem", "Drop one file at a time."));
    if (files.length !== 1) return;
    const progress = h("progress", { "aria-label": `Sending ${files[0].name}` });
    fill(status, progress);
    await send(role, files[0], progress).then(onSent, (failure) => fill(status, h("p.problem", sentenceOf(failure))));
    input.value = "";
  }

  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    take([...event.dataTransfer?.files ?? []]);
  });
  return h("div.stack.tight", zone, status);
}

// A browser would leave the page for a file that is dropped on it.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event instanceof DragEvent && event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
