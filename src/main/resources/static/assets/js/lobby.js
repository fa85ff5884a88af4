import { pause } from './lib/connection.js';
import { find } from './lib/dom.js';
import { refresh } from './lib/refresh.js';

const REFRESH_MILLISECONDS = 5000;

// The list is left alone while the focus is in it. A failure shows as the page's connection state.
for (;;) {
  await pause(REFRESH_MILLISECONDS);
  if (!document.hidden && !find('#tables').contains(document.activeElement)) {
    await refresh('#tables').catch(() => {});
  }
}
