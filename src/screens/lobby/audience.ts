export type Audience = 'thisComputer' | 'thisNetwork' | 'anyone';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd]|fe[89ab])/;
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** Who could open a link, judging by its address. */
export function audienceOf(url: string): Audience {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return 'thisComputer';
  const isPrivate = [PRIVATE_IPV4, PRIVATE_IPV6, LOCAL_NAME].some((kind) => kind.test(hostname));
  return isPrivate ? 'thisNetwork' : 'anyone';
}

/** The page's own address, unless the server knows one that more people can reach. */
export function addressToShare(pageUrl: string, shareUrl: string | null): string {
  if (shareUrl !== null && audienceOf(pageUrl) !== 'anyone') return shareUrl;
  const { origin, pathname } = new URL(pageUrl);
  return origin + pathname;
}
