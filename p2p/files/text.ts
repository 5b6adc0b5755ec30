import { base64nopad } from '@scure/base';
import { strFromU8 } from 'fflate';
import { MAX_INPUT_BYTES } from '../limits.ts';
import { failed, ok, type Result } from '../result.ts';
import { FileError } from './faults.ts';
import { hasMagic, lengthOf, MAGIC, PREFACE_BYTES, readParcel, type Parcel } from './parcel.ts';

const MAX_PARCELS = 64;

const OPENING = base64nopad.encode(MAGIC);

/** Chat apps take `_` and `-` for markup, and leave the two signs of plain base 64 alone. */
export function toText(parcel: Uint8Array): string {
  return base64nopad.encode(parcel);
}

/**
 * Every parcel in a file or in pasted text, whatever it is called and whatever is written round it.
 * All but the base 64 alphabet is passed over, which sees to wrapping, quoting, line ends and UTF-16.
 */
export function findParcels(input: Uint8Array): Result<Parcel, FileError>[] {
  if (input.length > MAX_INPUT_BYTES) return [failed(new FileError('tooLarge'))];
  if (hasMagic(input)) return [attempt(() => readParcel(input))];
  const letters = strFromU8(input, true)
    .replace(/%2B|&#43;/gi, '+')
    .replace(/%2F|&#47;/gi, '/')
    .replace(/&#?\w{2,6};|<\/?(?:br|wbr|p|div)\b[^<>]{0,200}>|=(?:0D|0A|20)/gi, '')
    .replace(/[^A-Za-z0-9+/]+/g, '');
  const pieces = letters.split(OPENING, MAX_PARCELS + 1).slice(1);
  if (pieces.length === 0) return [failed(new FileError('notOurs'))];
  return pieces.map((piece) => attempt(() => fromText(OPENING + piece)));
}

function fromText(letters: string): Parcel {
  const take = (bytes: number): Uint8Array => {
    try {
      return base64nopad.decode(letters.slice(0, Math.ceil((4 * bytes) / 3)));
    } catch {
      throw new FileError('incomplete');
    }
  };
  return readParcel(take(lengthOf(take(PREFACE_BYTES))));
}

function attempt(read: () => Parcel): Result<Parcel, FileError> {
  try {
    return ok(read());
  } catch (error) {
    if (error instanceof FileError) return failed(error);
    throw error;
  }
}
