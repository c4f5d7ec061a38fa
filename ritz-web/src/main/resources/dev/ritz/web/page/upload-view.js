// From a file to a trained model: send it, choose how to read it, train, and take the model home.
import { card, fill, h, keepingFocus, note, working } from "../common/dom.js";
import { capitalised } from "../common/numbers.js";
import { ask, download } from "./client.js";
import { fileDrop } from "./file-drop.js";
import { inPageWords, optionControls } from "./read-options.js";
import { actionButton, sentenceOf, slot } from "./slot.js";
import { firstRows, outcome } from "./upload-preview.js";

const POLL_MILLISECONDS = 300;
const PATIENT = { seconds: 600 };

/** @type {(text: string, command: string) => Content} */
const commandBox = (text, command) => [note(text), h("pre.command", command)];

/** @type {(status: UploadStatus, again: () => void) => Content} */
const welcome = ({ limit }, again) => [
  fileDrop("links", [
    h("b", "Drop a file of links here, or choose one"),
    h("span.muted", `CSV, Excel, Parquet, JSON, GraphML and more, of up to ${limit / 2 ** 20} MB`),
  ], again),
  h("div.halves",
    card("What the file looks like", h("p", "Each row is one link, with its two ends in two columns. A weight, a time or a type may follow."),
      h("pre.command", "customer,product,date\nAda,Teapot,2024-03-01\nAda,Kettle,2024-03-09\nBen,Teapot,2024-04-12")),
    card("What happens to it", h("p", "It goes only to the Ritz that shows this page. That forgets it when you remove it, or when it is stopped."),
      h("p", "You see how it was read before anything is learned from it."))),
];

/** @param {(hash?: string) => void} onModelChange starts the page again, since it now has another model or none @returns {View} */
export function uploadView(onModelChange) {
  const body = slot();
  const reload = () => body.load("Asking the server…", async (signal) => {
    const status = await ask("upload", {}, { signal });
    if (status.training) return training();
    return status.files.links ? choosing(status) : welcome(status, reload);
  });

  function training() {
    const [stage, progress] = [h("p", { role: "status" }, "Starting…"), h("progress", { "aria-label": "Progress of this step" })];
    const element = card("Learning from your file", stage, progress,
      note("This takes from seconds to many minutes, with the size of the graph. It goes on if you close the page."),
      actionButton("Cancel", () => ask("upload/cancel", {}, { body: {} }), { id: "cancel" }));
    const poll = async () => {
      const status = await ask("upload").catch((failure) => void fill(stage, sentenceOf(failure)));
      if (!element.isConnected) return;
      if (status && !status.training) return status.outcome === "trained" ? onModelChange("#") : reload();
      if (status?.training) {
        const { step, title, share } = status.training;
        const text = `Step ${step}: ${capitalised(title)}`;
        if (stage.textContent !== text) fill(stage, text);
        if (share === null) progress.removeAttribute("value");
        else progress.value = share;
      }
      setTimeout(poll, POLL_MILLISECONDS);
    };
    setTimeout(poll, POLL_MILLISECONDS);
    return element;
  }

  /** @param {UploadStatus} status */
  async function choosing(status) {
    const element = h("div.stack");
    let { options } = status;
    let latest = Promise.resolve();
    const read = () => ask("upload/read", {}, { ...PATIENT, body: { options } });

    /** @type {(role: string, text: string) => Content} */
    const nodeTable = (role, text) => status.files[role]
      ? h("div.row", h("b", status.files[role]), actionButton("Remove", () => ask("upload/file", { role }, { method: "DELETE" }).then(reload)))
      : fileDrop(role, text, reload);

    /** Reads one choice at a time, and passes over those that a later one has overtaken. @type {(preview: Preview, next: string[]) => void} */
    function change(preview, next) {
      options = next;
      show(preview, working("Reading it again…"));
      latest = latest.then(async () => {
        if (options !== next) return;
        const answer = await read().catch((failure) => ({ ...preview, reading: null, problem: sentenceOf(failure) }));
        if (options === next) show(answer);
      });
    }

    /** @type {(preview: Preview, waiting?: Content) => void} */
    function show(preview, waiting) {
      const onChange = (/** @type {string[]} */ next) => change(preview, next);
      const controls = optionControls(preview, options, onChange);
      // A small graph may be trained before the next question, so the outcome is awaited and not looked up.
      const train = () => ask("upload/train", {}, { body: { options } }).then(() => body.show(training()));
      const wasOpen = element.querySelector("details")?.open ?? false;
      keepingFocus(() => {
        fill(element,
          h("section.card",
            h("div.row.apart", h("h2", "1. Check how ", h("bdi", status.files.links), " is read"),
              actionButton(status.model ? "Remove the file and the model" : "Remove it and start again", () => ask("upload", {}, { method: "DELETE" }).then(() => onModelChange()), { id: "forget" })),
            firstRows(preview), controls.main, controls.more, waiting ?? outcome(preview, options, onChange)),
          card("2. Add what you know of the nodes, if you like",
            note("A table with a row for each node, whose first column names it. Other columns, such as a title, a category or a place, improve the suggestions."),
            nodeTable("nodes", preview.reading?.twoSided ? "Drop a table of the nodes under “From”, or choose one" : "Drop a table of nodes here, or choose one"),
            (preview.reading?.twoSided || status.files["target-nodes"]) && nodeTable("target-nodes", "Drop a table of the nodes under “To”, or choose one"),
            controls.nodes),
          card("3. Find the links",
            status.outcome === "cancelled" && h("p", { role: "status" }, "Training was cancelled."),
            status.failure && h("p.problem", { role: "alert" }, inPageWords(status.failure)),
            h("div.row.ends", controls.method,
              actionButton("Train and show the links", train, { id: "train", class: "primary", disabled: waiting || preview.problem ? "" : null })),
            !preview.problem && commandBox("The same in a terminal:", preview.command)));
        element.querySelector("details")?.toggleAttribute("open", wasOpen);
      });
    }

    show(await read());
    const { model } = status;
    return [
      model && card("Your model is ready", h("p", "It holds the graph and all that Ritz learned from it, and needs no other file."),
        h("div.row", actionButton("↓ Download the model", () => download(model.file, "upload/model", {}, PATIENT), { id: "save-model", class: "primary" }),
          h("a", { href: "#" }, "See its links")),
        commandBox("This command makes the same model:", model.command)),
      element,
    ];
  }

  document.title = "Your file · Ritz";
  reload();
  return {
    content: [
      h("div.heading", h("h1", { id: "title", tabindex: -1 }, "Find the links that your data is missing"),
        h("p.muted", "Give Ritz the links that you know. It suggests the missing or next ones, each with a reason and a confidence.")),
      body.element,
    ],
  };
}
