import { onClick } from '../lib/actions.js';
import { find } from '../lib/dom.js';
import { download } from './download.js';

onClick('#export', () => download(`/api/v1/admin/games/${find('main').dataset.game}/export`));
