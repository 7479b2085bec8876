import { BlockList, isIP } from 'node:net';

const PRIVATE_NETWORKS = [
  ['127.0.0.0', 8],
  ['10.0.0.0', 8],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
  ['169.254.0.0', 16],
  ['100.64.0.0', 10],
  ['::1', 128],
  ['fc00::', 7],
  ['fe80::', 10],
] as const;

/** A name with no dot, as of a container, or one under a domain that the internet does not have. */
const PRIVATE_NAME = /^[a-z][^.]*$|\.(localhost|local|internal|lan|home\.arpa|svc)$/i;

export const ENCRYPTION_CURES =
  "A server beyond this machine and its private network must prove itself over TLS, unless the URL says otherwise. End it with ?sslmode=verify-full&sslrootcert=/path/ca.pem to trust your provider's own authority, ?sslmode=no-verify to encrypt without checking, or ?sslmode=disable not to encrypt";

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Whether a host is on this machine or its private network, by its name alone. */
export function isNearby(host: string): boolean {
  const address = host.replace(/^\[(.*)]$/, '$1');
  if (!isIP(address)) return host.startsWith('/') || PRIVATE_NAME.test(host.replace(/\.$/, ''));
  const networks = new BlockList();
  for (const [first, bits] of PRIVATE_NETWORKS) networks.addSubnet(first, bits, familyOf(first));
  return networks.check(address, familyOf(address));
}

export function isAboutEncryption(cause: string): boolean {
  return /\b(ssl|tls)\b|certificate|altnames|encryption/i.test(cause);
}
