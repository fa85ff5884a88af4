import { pause } from './lib/connection.js';
import { find } from './lib/dom.js';
import { refresh } from './lib/refresh.js';
import { onTurn } from './lib/socket.js';

const REFRESH_MILLISECONDS = 5000;

let loading = false;

/** The list is left alone while the focus is in it. A failure shows as the page's connection state. */
async function showTables() {
  if (!loading && !document.hidden && !find('#tables').contains(document.activeElement)) {
    loading = true;
    await refresh('#tables').catch(() => {});
    loading = false;
  }
}

if (document.body.dataset.playerId) {
  onTurn(showTables);
}
for (;;) {
  await pause(REFRESH_MILLISECONDS);
  await showTables();
}
