// The form in hand, with its preview. It outlasts a reload, a sleep and the program's restart.
import { announce, answerIn } from "./answers.js";
import { h, part, show } from "./dom.js";
import { hasChoices, lacking, lineOf, press } from "./form.js";
import { about, forceCalled, isUmpire, poll } from "./game.js";
import { command, newKey } from "./link.js";
import { questionIn } from "./questions.js";

/** @import { Answer, Form } from "./types.js" */

const sheet = /** @type {HTMLDialogElement} */ (part("sheet"));

/** @type {{form: Form, key: string, unanswered: boolean} | null} */
let draft = null;
/** @type {Answer | null} The preview, or the refusal of what was sent. */
let outlook = null;
let isSending = false;

const storageName = () => JSON.stringify([about().battle, about().side, about().player]);
const lineInHand = () => (draft && !lacking(draft.form) ? lineOf(draft.form, forceCalled) : "");

/**
 * @param {Form} form
 * @param {string} keys that pick some of its choices
 */
export function openSheet(form, keys = "") {
  draft = { form: structuredClone(form), key: newKey(), unanswered: false };
  for (const key of keys) press(draft.form, key);
  outlook = null;
  show(sheet);
  draw();
  preview();
}

export function restoreSheet() {
  try {
    draft = JSON.parse(sessionStorage.getItem(storageName()) ?? "null");
  } catch {
    // A browser may forbid storage. A draft then lasts as long as the page.
  }
  draw();
}

/** After news, or time out of touch. Only a request is sure to count once if it goes again. */
export function refreshSheet() {
  if (draft?.unanswered && !isUmpire()) send();
  else preview();
}

function close() {
  draft = null;
  draw();
}
sheet.addEventListener("cancel", close);

function changed() {
  if (!draft) return;
  draft.unanswered = false;
  draw();
  const { at_once, questions } = draft.form;
  if (at_once && questions.every(hasChoices) && lineInHand()) send();
  else preview();
}

async function preview() {
  const line = lineInHand();
  const answer = line ? await command(`preview ${line}`).catch(() => null) : null;
  if (line !== lineInHand() || isSending) return;
  outlook = answer;
  draw();
}

async function send(prefix = "") {
  const sent = draft;
  const line = lineInHand();
  if (!sent?.form.sends || !line || isSending) return;
  isSending = sent.unanswered = true;
  draw();
  const answer = await command(prefix + line, sent.key).catch(() => null);
  isSending = false;
  sent.unanswered &&= answer === null;
  if (sent === draft && answer?.ok) draft = null;
  outlook = answer;
  draw();
  if (answer?.ok) announce(answer);
  if (answer) poll();
}

/** @param {Form} form */
function outlookOf(form) {
  if (draft?.unanswered && !isSending) {
    const then = isUmpire() ? "See the log before you try again." : "It will go when it can.";
    return h("p.caution", {}, `Out of touch. ${then}`);
  }
  const question = lacking(form);
  if (question) return h("p.faint", {}, `Still to answer: ${question.label}`);
  return [h("code", {}, lineInHand()), outlook && answerIn(outlook)];
}

/** @param {Form} form */
function buttonsOf(form) {
  const disabled = isSending || !lineInHand();
  return h(
    "div.buttons",
    {},
    h("button", { type: "button", onclick: close }, form.sends ? "Cancel" : "Close"),
    form.sends && h("button.main", { disabled }, isUmpire() ? "Enter" : "Ask the umpire"),
    form.sends &&
      outlook?.can_force &&
      h("button", { type: "button", disabled, onclick: () => send("force ") }, "Overrule"),
  );
}

function draw() {
  try {
    sessionStorage.setItem(storageName(), JSON.stringify(draft));
  } catch {
    // As in restoreSheet.
  }
  if (!draft) return sheet.close();
  const { form } = draft;
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const questions = form.questions.map((question) => questionIn(question, changed));
  show(
    sheet,
    h(
      "form",
      { onsubmit },
      h("h2", { id: "sheet-title", tabindex: "-1", autofocus: true }, form.title || form.start),
      h("div.questions", {}, questions),
      h("div.outlook", { role: "status", "aria-label": "What would happen" }, outlookOf(form)),
      buttonsOf(form),
    ),
  );
  if (!sheet.open) sheet.showModal();
}
