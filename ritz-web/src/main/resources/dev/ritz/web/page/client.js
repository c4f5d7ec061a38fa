// Asks the server. A token is kept for this tab only.
import { h } from "../common/dom.js";

const TOKEN = "ritz-token";
const USUAL_SECONDS = 60;

/** A request without an answer. Its status is 0 if the server was not reached, and 408 if it took too long. */
export class Refused extends Error {
  /** @param {number} status @param {{error: string, nearest?: string[]}} body */
  constructor(status, { error, nearest = [] }) {
    super(error);
    this.status = status;
    this.nearest = nearest;
  }
}

/** Tells of "unauthorised", and of "replaced" when an answer comes from another model than the earlier ones did. */
export const server = new EventTarget();

/** @type {string | null} */
let version = null;

export const forgetVersion = () => (version = null);
export const hasToken = () => sessionStorage.getItem(TOKEN) !== null;

/** @param {string} token */
export const keepToken = (token) => sessionStorage.setItem(TOKEN, token);

/** @param {Response} response */
async function check(response) {
  if (response.status === 401) server.dispatchEvent(new Event("unauthorised"));
  if (!response.ok) {
    throw new Refused(response.status, await response.json().catch(() => ({ error: `The server answered with the error ${response.status}.` })));
  }
  const own = response.headers.get("Ritz-Model");
  version ??= own;
  if (own !== null && own !== version) {
    version = own;
    server.dispatchEvent(new Event("replaced"));
    throw new Refused(409, { error: "The model was replaced meanwhile." });
  }
}

/** @type {(path: string, fields?: Fields, options?: RequestOptions) => Promise<Blob>} */
async function request(path, fields = {}, { signal, seconds = USUAL_SECONDS, body, method = body ? "POST" : "GET" } = {}) {
  const query = new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]])));
  const late = AbortSignal.timeout(1000 * seconds);
  try {
    const response = await fetch(`v1/${path}${query.size ? "?" : ""}${query}`, {
      method,
      headers: hasToken() ? { Authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.any(signal ? [signal, late] : [late]),
    });
    await check(response);
    return await response.blob();
  } catch (failure) {
    if (failure instanceof Refused) throw failure;
    throw late.aborted
      ? new Refused(408, { error: `The server has not answered within ${seconds} seconds.` })
      : new Refused(0, { error: "The server cannot be reached." });
  }
}

/**
 * @template {keyof Answers} P
 * @param {P} path
 * @param {Fields} [fields]
 * @param {RequestOptions} [options]
 * @returns {Promise<Answers[P]>}
 */
export const ask = async (path, fields, options) => JSON.parse(await (await request(path, fields, options)).text());

/**
 * A plain link could not carry the token.
 * @type {(fileName: string, path: string, fields?: Fields, options?: RequestOptions) => Promise<void>}
 */
export async function download(fileName, path, fields, options) {
  const address = URL.createObjectURL(await request(path, fields, options));
  h("a", { href: address, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
