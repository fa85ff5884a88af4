import { onClick, onSubmit } from '../lib/actions.js';
import { send } from '../lib/api.js';
import { field, find } from '../lib/dom.js';
import { saveArchive } from './archive.js';

const path = `/api/v1/admin/games/${find('main').dataset.game}`;

onClick('#export', () => saveArchive(`${path}/export`, find('#exported')));
onSubmit('#void', () => send('PUT', `${path}/void`, { reason: field('#reason').value }).then(() => location.reload()));
onClick('#unvoid', () => send('DELETE', `${path}/void`).then(() => location.reload()));
