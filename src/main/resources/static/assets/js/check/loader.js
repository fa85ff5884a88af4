// Starts the checker's one file. Each module stands in it as text, after those that it imports.
const IMPORT = /^((?:import|export)\b[^;(=]*?\bfrom ['"])((?:[./]|@noble\/)[^'"]+)/gm;

/** @type {Map<string, string>} */
const linked = new Map();

for (const module of document.querySelectorAll('script[data-module]')) {
  const address = module.getAttribute('data-module') ?? '';
  /** @param {string} used */
  const resolve = (used) => new URL(used.replace(/^@/, '/assets/vendor/'), `https://site.invalid${address}`).pathname;
  const source = (module.textContent ?? '').replace(IMPORT, (_, start, used) => start + linked.get(resolve(used)));
  linked.set(address, URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
}

/** @param {string} address */
function load(address) {
  return import(linked.get(address) ?? address);
}

(await load('/assets/js/check/page.js')).start(load);

export {};
