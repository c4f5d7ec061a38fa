// Asks for the token of a server that has one.
import { field, fill, h } from "../common/dom.js";
import { hasToken, keepToken } from "./client.js";

/** @param {() => void} onGiven */
export function tokenForm(onGiven) {
  const input = h("input", { id: "token", type: "password", autocomplete: "off" });
  const problem = h("p.problem", { role: "alert" }, hasToken() && "That token was refused.");
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const token = input.value.trim();
    if (!/^[!-~]+$/.test(token)) return fill(problem, "A token has only plain letters, digits and signs, and no space inside.");
    keepToken(token);
    return onGiven();
  };
  return h("form.card", { onsubmit }, h("h1", "This server needs its token"), h("p.muted", "Whoever started it can give it to you."),
    problem, h("div.row.ends", field("Token", input), h("button.primary", "Continue")));
}
