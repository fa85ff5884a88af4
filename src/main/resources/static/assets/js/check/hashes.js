// The hashes of docs/audit.md. Nothing here needs crypto.subtle, which a browser lacks on plain HTTP.
import { hmac } from '/assets/vendor/noble/hashes/hmac.js';
import { sha256 } from '/assets/vendor/noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '/assets/vendor/noble/hashes/utils.js';

const SECRET_BYTES = 32;

/** @typedef {(label: string, bound: number) => number} Dice */

/**
 * The SHA-256 of a text, as hex.
 * @param {string} text
 */
export function hashOf(text) {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** @param {(string | number)[]} fields */
export function hashOfFields(fields) {
  return hashOf(fields.map((field) => `${utf8ToBytes(String(field)).length}:${field}`).join(''));
}

/**
 * @param {string} salt
 * @param {string} name
 */
export function entryOf(salt, name) {
  return hashOfFields(['rollbook-entry-1', salt, name]);
}

export function newSecret() {
  return bytesToHex(randomBytes(SECRET_BYTES));
}

/** @param {string} secret */
export function pledgeOf(secret) {
  return hashOf(`rollbook-pledge:${secret}`);
}

/** @param {string} seed */
export function commitmentOf(seed) {
  return hashOf(`rollbook-seed:${seed}`);
}

/**
 * The key of a match's dice.
 * @param {string} seed
 * @param {(string | null)[]} secrets in seat order
 */
export function mix(seed, secrets) {
  return hashOfFields(['rollbook-mix-1', seed, ...secrets.map((secret) => secret ?? '')]);
}

/**
 * @param {string} key a game's seed, or a match's mixed key
 * @returns {Dice}
 */
export function diceOf(key) {
  return (label, bound) => {
    const digest = hmac(sha256, utf8ToBytes(key), utf8ToBytes(label));
    return Number(new DataView(digest.buffer, digest.byteOffset).getBigUint64(0) % BigInt(bound));
  };
}
