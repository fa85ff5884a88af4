import { attempt, onClick, onSubmit } from './lib/actions.js';
import { post, send } from './lib/api.js';
import { field, find } from './lib/dom.js';
import { passkeysWork, signInWithPasskey } from './lib/passkeys.js';
import { text } from './lib/text.js';
import { goBack } from './lib/way-back.js';

/** The reader sees whose code it is first: someone else's would put their games under another name. */
async function look() {
  /** @type {{name: string, recovery: boolean}} */
  const { name, recovery } = await post('/session/code/holder', { code: field('#code').value });
  find('#holder').textContent = text('device.holder', name);
  find('#lost').hidden = !recovery;
  find('#ways').hidden = true;
  find('#confirm').hidden = false;
  find('#confirm button').focus();
}

async function spend() {
  await send('POST', '/session/code', { code: field('#code').value, signOutOthers: field('#sign-out-others').checked });
  goBack();
}

function readLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (code) {
    field('#code').value = code;
    attempt(find('#by-code'), look);
  }
}

find('#passkeys').hidden = !passkeysWork;
onClick('#use-passkey', () => signInWithPasskey().then(goBack));
onSubmit('#by-code', look);
onSubmit('#confirm', spend);
addEventListener('hashchange', readLink);
readLink();
