// Talking to the program. Each call throws if it is out of touch.

const base = location.pathname.replace(/\/+$/, "");
const patience = 4000;

export class Revoked extends Error {}

/**
 * @param {string} name
 * @param {RequestInit} options
 */
async function ask(name, options) {
  const stopper = new AbortController();
  setTimeout(() => stopper.abort(), patience);
  const response = await fetch(`${base}/${name}`, { ...options, signal: stopper.signal });
  if (response.status === 404) throw new Revoked();
  return response;
}

/** @type {Map<string, {version: string, value: any}>} */
const readings = new Map();

/** @param {string} name of a reading, which may not have arrived yet */
export function latest(name) {
  return readings.get(name)?.value;
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} whether it has changed
 */
export async function read(name) {
  const known = readings.get(name)?.version;
  const response = await ask(name, { headers: known ? { "If-None-Match": known } : {} });
  if (response.status === 304) return false;
  if (!response.ok) throw new Error(response.statusText);
  readings.set(name, { version: response.headers.get("ETag") ?? "", value: await response.json() });
  return true;
}

/**
 * @param {string} line
 * @param {string} [key] the same for each try at the same thing, so that it counts once
 * @returns {Promise<import("./types.js").Answer>}
 */
export async function command(line, key) {
  const headers = new Headers(key ? { "Idempotency-Key": key } : {});
  return (await ask("command", { method: "POST", headers, body: line })).json();
}

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
