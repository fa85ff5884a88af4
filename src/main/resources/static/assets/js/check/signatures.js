// The signatures of c2sp.org/signed-note.
import { hashes, verify } from '/assets/vendor/noble/ed25519/index.js';
import { sha256, sha512 } from '/assets/vendor/noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '/assets/vendor/noble/hashes/utils.js';

const ID_BYTES = 4;
const ED25519 = 1;
const SIGNATURE_BYTES = 64;

hashes.sha512 = sha512;

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/**
 * Whether it is an Ed25519 key with the id that it claims.
 * @param {import('./kept.js').Key} key
 */
export function isSound({ name, id, key }) {
  const typed = bytesOf(key);
  const hash = sha256(concatBytes(utf8ToBytes(`${name}\n`), typed));
  return typed[0] === ED25519 && bytesToHex(hash.subarray(0, ID_BYTES)) === id;
}

/**
 * The key that a note claims, as `name+id`.
 * @param {import('./kept.js').Note} note
 */
export function signerOf({ keyName, signature }) {
  return `${keyName}+${bytesToHex(bytesOf(signature).subarray(0, ID_BYTES))}`;
}

/**
 * @param {import('./kept.js').Note} note
 * @param {import('./kept.js').Key[]} keys
 * @returns {'true' | 'false' | 'no-key' | 'missing'}
 */
function signatureOf(note, keys) {
  if (note.signature === '') {
    return 'missing';
  }
  const claimed = keys.filter((key) => `${key.name}+${key.id}` === signerOf(note) && isSound(key));
  const [signature, text] = [bytesOf(note.signature).subarray(ID_BYTES), utf8ToBytes(note.text)];
  // ZIP 215 accepts encodings that the JDK and OpenSSL refuse.
  const holds = signature.length === SIGNATURE_BYTES
    && claimed.some(({ key }) => verify(signature, text, bytesOf(key).subarray(1), { zip215: false }));
  return claimed.length === 0 ? 'no-key' : /** @type {'true' | 'false'} */ (String(holds));
}

/**
 * Judges each signature. Of a note, those by unknown keys are passed over, unless it has no other: then it is refused,
 * or with no key to go by, left unchecked.
 * @param {import('./kept.js').Note[]} notes one for each signature
 * @param {import('./kept.js').Key[]} keys
 */
export function judge(notes, keys) {
  const all = notes.map((note) => ({ note, is: signatureOf(note, keys) }));
  const known = all.filter(({ is }) => is === 'true' || is === 'false').map(({ note }) => note.text);
  const refused = keys.some(isSound) ? /** @type {const} */ ('unknown') : /** @type {const} */ ('no-key');
  return all
    .filter(({ note, is }) => is !== 'no-key' || !known.includes(note.text))
    .map(({ note, is }) => ({ note, is: is === 'no-key' ? refused : is }));
}
