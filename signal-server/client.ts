import * as v from 'valibot';
import type { WebSocket } from 'ws';
import type { Incident, Report } from './incidents.ts';
import { MAX_BACKLOG_BYTES, ROUND_MS, type Limits } from './limits.ts';

const POLICY_VIOLATION = 1008;

/** One socket, which is cut off if it floods, sends rubbish, or stops reading or answering. */
export class Client {
  private spent = { messages: 0, bytes: 0 };

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: Limits,
    private readonly report: Report,
  ) {
    let answered = true;
    const rounds = setInterval(() => {
      if (!answered) return socket.terminate();
      [answered, this.spent] = [false, { messages: 0, bytes: 0 }];
      socket.ping();
    }, ROUND_MS);
    socket.on('pong', () => (answered = true));
    for (const frame of ['message', 'ping', 'pong'])
      socket.on(frame, ({ length }: Buffer) => this.charge(length));
    // The library closes the socket itself, with the right code; unheard, the error would be fatal.
    socket.on('error', () => report('malformed'));
    this.onClose(() => clearInterval(rounds));
  }

  /** Hears JSON of one schema. Nothing is heard from a client that has been cut off. */
  onMessage<Message>(
    schema: v.GenericSchema<unknown, Message>,
    hear: (message: Message, data: Buffer) => void,
  ): void {
    const frameSchema = v.pipe(v.string(), v.parseJson(), schema);
    this.socket.on('message', (data: Buffer) => {
      if (this.socket.readyState !== this.socket.OPEN) return;
      const { success, output } = v.safeParse(frameSchema, data.toString());
      if (success) hear(output, data);
      else this.reject('Malformed message.');
    });
  }

  onClose(listener: () => void): void {
    this.socket.on('close', listener);
  }

  send(data: Buffer | string): void {
    if (this.socket.bufferedAmount > MAX_BACKLOG_BYTES) this.drop('deaf');
    else this.socket.send(data, { binary: false });
  }

  close(): void {
    this.socket.close();
  }

  reject(reason: string): void {
    this.report('malformed');
    this.socket.close(POLICY_VIOLATION, reason);
  }

  private charge(bytes: number): void {
    const { spent, limits } = this;
    spent.bytes += bytes;
    if (++spent.messages > limits.maxMessages || spent.bytes > limits.maxMegabytes * 2 ** 20)
      this.drop('flood');
  }

  private drop(incident: Incident): void {
    this.report(incident);
    this.socket.terminate();
  }
}
