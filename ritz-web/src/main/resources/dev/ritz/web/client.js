// Asks the server. A token is kept for this tab only.
"use strict";

class Refused extends Error {
  constructor(status, { error, nearest = [] }) {
    super(error);
    this.status = status;
    this.nearest = nearest;
  }
}

const keepToken = (token) => sessionStorage.setItem("ritz-token", token);
const hasToken = () => sessionStorage.getItem("ritz-token") !== null;

async function request(path, fields = {}) {
  const headers = hasToken() ? { Authorization: `Bearer ${sessionStorage.getItem("ritz-token")}` } : {};
  const response = await fetch(`v1/${path}?${new URLSearchParams(fields)}`, { headers }).catch(() => {
    throw new Refused(0, { error: "The server cannot be reached." });
  });
  if (!response.ok) throw new Refused(response.status, await response.json());
  return response;
}

const ask = async (path, fields) => (await request(path, fields)).json();

/** A plain link could not carry the token. */
async function download(path, fields, fileName) {
  const address = URL.createObjectURL(await (await request(path, fields)).blob());
  h("a", { href: address, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
