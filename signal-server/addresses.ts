import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

type Bound = AddressInfo & { readonly isSecure?: boolean };
type Interfaces = Partial<Record<string, NetworkInterfaceInfo[]>>;

/** Adapters for containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL_ADAPTER = /^(docker|br-|virbr|veth|vmnet|vbox|virtualbox|vmware|u?tun|wg|tailscale)/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|.*\.localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0)$/i.test(host);
}

function isEveryInterface(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

function urlOf(host: string, { port, isSecure }: Bound): string {
  return `${isSecure ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** The address at which this computer itself reaches the server. */
export function localUrl(bound: Bound): string {
  const { address } = bound;
  return urlOf(isEveryInterface(address) ? 'localhost' : address, bound);
}

/** The addresses at which other devices may reach the server, likeliest first. */
export function networkUrls(bound: Bound, interfaces: Interfaces): string[] {
  const { address } = bound;
  if (!isEveryInterface(address)) return isLoopback(address) ? [] : [urlOf(address, bound)];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_ADAPTER.test(a)) - Number(VIRTUAL_ADAPTER.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .filter(({ address }) => !address.startsWith('169.254.'))
    .map(({ address }) => urlOf(address, bound));
}
