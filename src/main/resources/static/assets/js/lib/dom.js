/** Markup in which every value has been escaped. Only {@link html} makes it. */
class Markup {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }
}

/** @typedef {string | number | Markup | Markup[]} Content */

/**
 * @param {Content} value
 * @returns {string}
 */
function sourceOf(value) {
  if (Array.isArray(value)) {
    return value.map(sourceOf).join('');
  }
  return value instanceof Markup ? value.source : String(value).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
}

/**
 * A template literal for markup. Its values stay text, unless they are markup themselves.
 * @param {TemplateStringsArray} parts
 * @param {Content[]} values
 */
export function html(parts, ...values) {
  return new Markup(String.raw({ raw: parts }, ...values.map(sourceOf)));
}

/**
 * @param {Element} parent
 * @param {Content} content
 */
export function render(parent, content) {
  parent.innerHTML = sourceOf(content);
}

/**
 * @param {Element} parent
 * @param {Content} content
 */
export function append(parent, content) {
  parent.insertAdjacentHTML('beforeend', sourceOf(content));
}

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function findAs(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`The page has no ${type.name} at ${selector}`);
  }
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  return findAs(selector, HTMLElement, within);
}

/** @param {string} selector */
export function field(selector) {
  return findAs(selector, HTMLInputElement);
}

/**
 * The class that colours the car or the line with this index.
 * @param {number} index
 */
export function colour(index) {
  return `colour-${index % 8}`;
}

/**
 * Scrolls as little as brings the element onto the screen, and at once: a tap would miss a button that still moves.
 * @param {Element} element
 */
export function bringIntoView(element) {
  element.scrollIntoView({ block: 'nearest' });
}

export function prefersStillness() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
