// The program's answers, and the strip that reads out what has just happened.
import { h, part, show } from "./dom.js";
import { poll } from "./game.js";
import { command, newKey } from "./link.js";

/** @import { Answer } from "./types.js" */

/**
 * Tables keep their columns. In prose, where each rule comes from is set back.
 * @param {string} text
 */
export function said(text) {
  if (/\S {2,}\S|\n {2}/.test(text)) return h("pre", { tabindex: "0" }, text);
  const pieces = text.split(/(\((?:printed|our ruling|base game|the club's own)\))/);
  return h(
    "p.said",
    {},
    pieces.map((piece, i) => (i % 2 ? h("small", {}, piece) : piece)),
  );
}

/** @param {Answer} answer */
export function answerIn(answer) {
  return h(
    answer.ok ? "div.answer" : "div.answer.refused",
    {},
    said(answer.text),
    answer.warnings.map((warning) => h("p.caution", {}, warning)),
  );
}

let fading = 0;

/**
 * @param {Answer} answer
 * @param {Node} [button] that follows from it
 */
export function announce(answer, button) {
  const clear = () => show(part("news"));
  const dismiss = h("button.quiet", { "aria-label": "Dismiss", onclick: clear }, "✕");
  show(part("news"), h("div.notice", {}, h("div", {}, answerIn(answer), button), dismiss));
  clearTimeout(fading);
  if (answer.ok && !answer.text.includes("\n")) {
    fading = setTimeout(clear, 4000 + 50 * answer.text.length);
  }
}

/** @type {Map<string, string>} The key of each line that has had no answer yet. */
const unanswered = new Map();

/**
 * Sends a line that needs no form.
 * @param {string} line
 * @returns {Promise<boolean>} whether it was accepted
 */
export async function give(line) {
  const key = unanswered.get(line) ?? newKey();
  unanswered.set(line, key);
  try {
    const answer = await command(line, key);
    unanswered.delete(line);
    const onclick = () => give(line.replace(/^(correct\s+\S+\s+)?/i, "$1force "));
    announce(answer, answer.can_force ? h("button", { onclick }, "Overrule") : undefined);
    return answer.ok;
  } catch {
    announce({ ok: false, text: `No answer came to: ${line}. See the log.`, warnings: [] });
    return false;
  } finally {
    poll();
  }
}
