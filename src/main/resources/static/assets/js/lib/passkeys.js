import { post, Problem, send } from './api.js';
import { text } from './text.js';

/** The COSE numbers of Ed25519, ES256 and RS256. */
const ALGORITHMS = [-8, -7, -257];

/** A passkey belongs to a host's name, so an address of digits cannot have one. */
export const passkeysWork = Boolean(globalThis.PublicKeyCredential?.prototype.toJSON)
  && !/^[\d.]+$|:/.test(location.hostname);

/** @param {string} value */
const bytes = (value) => new TextEncoder().encode(value);

/**
 * @param {string} path where the browser's answer goes
 * @param {(challenge: BufferSource) => Promise<Credential | null>} ask
 */
async function answerChallenge(path, ask) {
  const { challenge } = await post('/session/passkey/challenge');
  const credential = await ask(bytes(challenge)).catch(() => {
    throw new Problem({ code: 'passkey.cancelled', detail: text('passkey.cancelled') });
  });
  await send('POST', path, { credential: JSON.stringify(credential) });
}

/**
 * @param {string} id the player's
 * @param {string} name
 */
export function addPasskey(id, name) {
  return answerChallenge('/account/passkey', (challenge) => navigator.credentials.create({
    publicKey: {
      challenge,
      rp: { name: 'Rollbook' },
      user: { id: bytes(id), name, displayName: name },
      pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: 'public-key', alg })),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    },
  }));
}

export function signInWithPasskey() {
  return answerChallenge('/session/passkey', (challenge) => navigator.credentials.get({
    publicKey: { challenge, userVerification: 'required' },
  }));
}
