import { MAX_FILE_BYTES } from '../limits.ts';

/** Why a file can be refused, in words for whoever tried to open it. */
const FILE_FAULTS = {
  notOurs: 'That is not an Every Last City game, turn or set of orders.',
  tooLarge: `That is too large to be a game: the limit is ${MAX_FILE_BYTES >> 20} MB, packed or unpacked.`,
  incomplete: 'That is incomplete: part of it is missing. Ask for it again, and copy all of it.',
  damaged: 'That has been damaged or changed since it was made. Ask for it again.',
  newer: 'That was made by a newer version of the game.',
  locked: 'That is locked with a passphrase.',
  wrongPassphrase: 'That is not the passphrase.',
  forged: 'That is not as its author signed it.',
  unsound: 'That game does not replay.',
  tampered:
    'Warning: that has been tampered with. The closer’s orders are not the ones that they sealed before seeing yours.',
  otherGenesis: 'That has the name of a game on this device, but another setup.',
  noGame:
    'That belongs to a game that is not on this device. Import the game first, or open this where you play it.',
  notByFile: 'That game is not being played by file at present, so it takes no files of orders.',
  notCloser: 'Those orders are for the closer, and this device is not closing this turn.',
  late: 'Those orders are for a turn that has closed.',
  early: 'Those orders are for a turn that is not open here yet.',
  otherSeal:
    'Those orders answer a turn file that this device did not make. Send yours, and ask for them again.',
  seatTaken: 'Somebody else has that seat, or has already given its orders.',
  conflict: 'That seat has already sent different orders for this turn, and those stand.',
};
export type FileFault = keyof typeof FILE_FAULTS;

export class FileError extends Error {
  constructor(
    readonly fault: FileFault,
    message: string = FILE_FAULTS[fault],
  ) {
    super(message);
  }
}
