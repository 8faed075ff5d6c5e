// Keeps the page in step with the game. It holds no rule, and knows no game.
import { announce } from "./answers.js";
import { footBar, topBar, typed } from "./bars.js";
import { h, part, show } from "./dom.js";
import { forcesPage, foundPage } from "./forces.js";
import { about, events, state } from "./game.js";
import { latest, read, Revoked } from "./link.js";
import { isMyRequest } from "./lists.js";
import { currentPage } from "./pages.js";
import { refreshSheet, restoreSheet } from "./sheet.js";

/** @import { Asked, State } from "./types.js" */

const betweenPolls = 500;
const wide = matchMedia("(min-width: 50rem)");

/** @type {State | undefined} */
let shown;
let isInTouch = true;
let isPolling = false;
let isWantedAgain = false;
let timer = 0;

function draw() {
  if (!shown) return;
  const page = currentPage(wide.matches);
  const found = typed.search.trim() !== "" && foundPage(typed.search);
  const reading = page.reads ? latest(page.reads) : {};
  document.title = `${about().battle || about().game} - Adjutant`;
  show(part("top"), topBar());
  show(part("foot"), footBar(page.tab));
  show(part("beside"), wide.matches ? found || forcesPage() : []);
  if (found && !wide.matches) show(part("main"), found);
  else if (reading) show(part("main"), page.draw(reading));
  else if (!isInTouch)
    show(part("main"), h("p.empty", {}, "This will come when you are in touch."));
}

/**
 * What has become of a request since it was last seen, or nothing.
 * @param {Asked} asked
 * @param {Asked | undefined} was
 */
function newsOf({ command, status, answer }, was) {
  if (status === "waiting") {
    if (!was || was.status === "waiting") return "";
    return `The umpire took back the answer to “${command}”. It waits again.`;
  }
  if (status !== was?.status) return `The umpire ${status} “${command}”. ${answer}`.trim();
  return answer === was.answer ? "" : `The answer to “${command}” has changed. ${answer}`;
}

/**
 * Reads out the answer to a request, or a new request to an umpire.
 * @param {State} before
 */
function announceNews(before) {
  const earlier = new Map(before.requests.map((asked) => [asked.number, asked]));
  // Only the latest answers are sent, so an undo can bring an old one back into the list.
  const newest = Math.max(0, ...earlier.keys());
  const news = state()
    .requests.filter(isMyRequest)
    .filter(({ number }) => earlier.has(number) || number > newest)
    .map((asked) => newsOf(asked, earlier.get(asked.number)))
    .filter(Boolean);
  for (const { request, text } of state().todo) {
    if (request && !before.todo.some((old) => old.request === request)) news.push(`${text}.`);
  }
  if (news.length === 0 && state().turn > before.turn) news.push(`Turn ${state().turn} begins.`);
  if (news.length > 0) announce({ ok: true, text: news.slice(-3).join("\n"), warnings: [] });
}

async function takeNews() {
  const { reads } = currentPage(wide.matches);
  const names = ["state", ...(reads ? [reads] : []), ...(shown ? [] : ["about"])];
  const changes = await Promise.all(names.map(read));
  const wasInTouch = isInTouch;
  isInTouch = true;
  show(part("touch"));
  if (wasInTouch && !changes.includes(true)) return;
  if (shown) announceNews(shown);
  else restoreSheet();
  shown = state();
  draw();
  refreshSheet();
}

/** @param {unknown} cause */
function loseTouch(cause) {
  isInTouch = false;
  show(
    part("touch"),
    cause instanceof Revoked
      ? "This link is no longer in use. Ask the umpire for your new code."
      : "Out of touch, and trying again. What you see may be old.",
  );
  draw();
}

async function poll() {
  isWantedAgain = isPolling;
  if (isPolling) return;
  clearTimeout(timer);
  isPolling = true;
  await takeNews().catch(loseTouch);
  isPolling = false;
  // A hidden page rests, and asks again as soon as it is looked at.
  if (!document.hidden) timer = setTimeout(poll, isWantedAgain ? 0 : betweenPolls);
}

function turnPage() {
  typed.search = "";
  draw();
  part("main").scrollTo(0, 0);
  part("main").focus();
  poll();
}

events.addEventListener("redraw", draw);
events.addEventListener("poll", poll);
wide.addEventListener("change", draw);
addEventListener("hashchange", turnPage);
addEventListener("click", ({ target }) => {
  // A link to the page in hand changes no address, but must still end a search.
  if (target instanceof Element && target.closest("a")?.hash === location.hash) turnPage();
});
addEventListener("online", poll);
addEventListener("pageshow", poll);
document.addEventListener("visibilitychange", poll);
poll();
