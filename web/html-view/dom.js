// Brings elements into line with a description of them. Elements that stay are changed in place, so
// the focus, typed text and a screen reader's position survive. Text is never parsed as HTML.

/**
 * Attributes by name, but for `on…` handlers, `value`, `checked`, and `key`, which tells an element
 * from its siblings where its place among them does not.
 * @typedef {Record<string, any>} Attributes
 * @typedef {{ tag: string, attributes: Attributes, children: Child[] }} Description
 * @typedef {Description | string | false | null | undefined} Child
 * @typedef {ChildNode & { key?: string, described?: Attributes }} Described
 */

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {Description}
 */
export const h = (tag, attributes = {}, ...children) => ({
  tag,
  attributes,
  children: children.flat(),
});

/**
 * @param {any} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  const before = element.described ?? {};
  element.described = attributes;
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (value === before[name] || name === "key") continue;
    if (name === "value" && element.type === "text" && element === document.activeElement) {
      attributes.value = before.value;
    } else if (/^(on|value$|checked$)/.test(name)) {
      if (element[name] !== value) element[name] = value;
    } else if (value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value);
    }
  }
}

/**
 * Children that stay must keep their order, since moving an element would take its focus.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  /** @type {Map<string | undefined, Description | string>} */
  const wanted = new Map();
  children.forEach((child, place) => {
    if (!child) return;
    wanted.set(
      typeof child === "string" ? `${place}` : `${child.tag} ${child.attributes.key ?? place}`,
      child,
    );
  });
  for (const node of /** @type {Described[]} */ ([...parent.childNodes])) {
    if (!wanted.has(node.key)) node.remove();
  }
  /** @type {Described | null} */
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const isText = typeof child === "string";
    /** @type {Described} */
    const node =
      next && next.key === key
        ? next
        : parent.insertBefore(isText ? new Text() : document.createElement(child.tag), next);
    node.key = key;
    next = node.nextSibling;
    if (!isText) {
      patch(/** @type {Element} */ (node), child.children);
      setAttributes(node, child.attributes);
    } else if (node.textContent !== child) {
      node.textContent = child;
    }
  }
}
