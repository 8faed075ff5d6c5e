// The rule set's reports and commands, whatever they are.
import { h } from "./dom.js";
import { section } from "./forces.js";
import { addressOf } from "./game.js";
import { openSheet } from "./sheet.js";

/** @import { Line, Offer, Report } from "./types.js" */

/**
 * @param {Report} report
 * @param {Offer[]} offers that its lines may name by their keys
 */
export function reportIn({ title, headings, lines }, offers = []) {
  // A column that only shows which key to press is nothing to a thumb.
  const start = lines.some(({ cells, keys }) => keys.length > 1 && cells[0] === keys.slice(1))
    ? 1
    : 0;
  /** @param {Line} line */
  const row = ({ cells, id, keys, tone }) => {
    const offer = offers.find(({ key }) => keys !== "" && key === keys[0]);
    const [first, ...rest] = cells.slice(start);
    let lead = h("span", {}, first);
    if (offer) {
      lead = h("button.link", { onclick: () => openSheet(offer.form, keys.slice(1)) }, first);
    } else if (id && first) {
      lead = h("a.link", { href: addressOf(id) }, first);
    }
    const others = rest.map((cell) => h(cell.length < 12 ? "td.short" : "td", {}, cell));
    return h(`tr.${tone}`, {}, h("th", { scope: "row" }, lead), others);
  };
  if (lines.length === 0) return null;
  const head = h(
    "tr",
    {},
    headings.slice(start).map((heading) => h("th", { scope: "col" }, heading)),
  );
  const table = h(
    "table",
    {},
    headings.length > 0 && h("thead", {}, head),
    h("tbody", {}, lines.map(row)),
  );
  return section(title, h("div.card.wide", {}, table));
}

/** @param {Offer[]} offers of plain forms, whose titles say what each command does */
export function commandsIn(offers) {
  /** @type {(title: string, sends: boolean) => HTMLElement | null} */
  const list = (title, sends) => {
    const rows = offers
      .filter(({ form }) => form.sends === sends)
      .map(({ label, form }) => {
        const does = h("small", {}, ` ${form.title.replace(/^[\w-]+: /, "")}`);
        const onclick = () => openSheet(form);
        return h("li", {}, h("button.item", { onclick }, h("b", {}, label), does));
      });
    return rows.length > 0 ? section(title, h("ul.card.list", {}, rows)) : null;
  };
  return [list("Commands", true), list("Questions", false)];
}
