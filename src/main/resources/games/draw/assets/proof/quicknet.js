import { bls12_381 } from '/assets/vendor/noble/curves/bls12-381.js';
import { numberToBytesBE } from '/assets/vendor/noble/curves/utils.js';
import { sha256 } from '/assets/vendor/noble/hashes/sha2.js';

const PUBLIC_KEY = '83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451'
  + '0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a';
const DOMAIN = 'BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_';
const ROUND_BYTES = 8;

/**
 * Whether this is quicknet's signature of the round, in the one way that it can be written.
 * @param {number} round
 * @param {string} signature
 */
export function isSignatureOf(round, signature) {
  const { shortSignatures: scheme, G2 } = bls12_381;
  try {
    const point = scheme.Signature.fromHex(signature);
    const message = scheme.hash(sha256(numberToBytesBE(round, ROUND_BYTES)), DOMAIN);
    return scheme.Signature.toHex(point) === signature && scheme.verify(point, message, G2.Point.fromHex(PUBLIC_KEY));
  } catch {
    // The library throws at whatever is not a point of the subgroup.
    return false;
  }
}
