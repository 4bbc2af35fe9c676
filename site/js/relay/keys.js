// Keys are kept and compared as hex. All the cryptography is nostr-tools'.

import { getConversationKey } from "nostr-tools/nip44";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

export const newSecret = () => bytesToHex(generateSecretKey());

/** @param {string} secret */
export const publicKeyOf = (secret) => getPublicKey(hexToBytes(secret));

/**
 * The NIP-44 key that only the owners of two secrets can work out.
 * @param {string} secret
 * @param {string} publicKey
 */
export const sharedKey = (secret, publicKey) => getConversationKey(hexToBytes(secret), publicKey);

/**
 * What an invitation unlocks. A relay sees the topic and the host's public key, and neither gives it `key`.
 * Throws if either part is not a key.
 * @param {{secret: string, host: string}} invitation
 */
export const roomKeys = ({ secret, host }) => ({ topic: publicKeyOf(secret), key: sharedKey(secret, host) });
