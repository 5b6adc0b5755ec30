import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*\d+\s*$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function listOf<Choice extends string>(
  choices: readonly Choice[],
): (text: string) => Choice[] {
  return (text) =>
    text.split(',').map((item) => {
      const choice = choices.find((choice) => choice === item.trim());
      if (choice) return choice;
      throw new InvalidArgumentError(`Each must be one of ${choices.join(', ')}.`);
    });
}

export function webAddress(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('It must be a full address, such as https://play.example.org.');
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, '/');
}

export function iceAddresses(scheme: 'stun' | 'turn'): (text: string) => string[] {
  return (text) => {
    const addresses = text.split(',').map((address) => address.trim());
    if (addresses.every((address) => new RegExp(`^${scheme}s?:[^\\s/]+$`).test(address)))
      return addresses;
    throw new InvalidArgumentError(`Each must look like ${scheme}:${scheme}.example.org:3478.`);
  };
}

export function subnets(text: string): string[] {
  return text.split(',').map((item) => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(item.trim()) ?? [];
    const most = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
    if (item.trim() === 'loopback' || (Number(bits) >= 1 && Number(bits) <= most))
      return item.trim();
    throw new InvalidArgumentError(
      'Each must be an address, a subnet such as 10.0.0.0/8, or loopback.',
    );
  });
}
