import { onClick, onSubmit } from '../lib/actions.js';
import { get, post, send } from '../lib/api.js';
import { field, find } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { saveArchive } from './archive.js';

const path = `/api/v1/admin/games/${find('main').dataset.game}`;

onClick('#export', () => saveArchive(`${path}/export`, find('#exported')));
onSubmit('#void', () => send('PUT', `${path}/void`, { reason: field('#reason').value }).then(() => location.reload()));
onClick('#unvoid', () => send('DELETE', `${path}/void`).then(() => location.reload()));
onClick('#close', () => post(`${path}/close`).then(() => location.reload()));
onClick('#cancel', () => confirm(text('match.cancel')) && post(`${path}/cancel`).then(() => location.reload()));

// A game that does not open has no table to close, and this page is there to show its events all the same.
const game = await get(`/api/v1/games/${find('main').dataset.game}`).catch(() => null);
find('#open-match').hidden = game?.phase !== 'open';
