// Stands in for the compressor in the soak, where it would take a fifth of the time.
export const deflateSync = (bytes) => bytes;

export class Inflate {
  constructor(_, onData) {
    this.push = onData;
  }
}
