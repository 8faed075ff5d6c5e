// Elements from data. Nothing here reads markup, so a name can only ever be text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | boolean | undefined | ((event: any) => unknown)>} Attributes */

const handlers = ["onclick", "oninput", "onchange", "onsubmit"];

/**
 * @param {string} tag with any classes, as in "p.faint"
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length > 0) element.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, key, value);
    else if (typeof value === "string") element.setAttribute(key, value);
    else if (value) element.setAttribute(key, "");
  }
  element.append(...present(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return children.flat().flatMap((child) => (child ? [child] : []));
}

/**
 * Changes only what differs, so that focus, scrolling and a screen reader's place are kept.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function show(parent, ...children) {
  const old = [...parent.childNodes];
  const wanted = present(children).map((one) => (typeof one === "string" ? new Text(one) : one));
  wanted.forEach((node, i) => (i < old.length ? mend(old[i], node) : parent.append(node)));
  for (const spare of old.slice(wanted.length)) spare.remove();
}

/**
 * @param {ChildNode} old
 * @param {Node} wanted
 */
function mend(old, wanted) {
  if (old.nodeName !== wanted.nodeName) return old.replaceWith(wanted);
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of handlers) Reflect.set(old, name, Reflect.get(wanted, name));
  if (old instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    if (old.value !== wanted.value) old.value = wanted.value;
  }
  show(old, [...wanted.childNodes]);
}

/** @param {string} id of an element in index.html */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** For fields that take ids, which a phone must not correct. */
export const asTyped = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};
