import { decode } from '../codec.ts';
import type { Device } from '../device.ts';
import type { Genesis } from '../log/genesis.ts';
import type { Replica } from '../replica.ts';
import { guestMessageSchema } from '../wire/messages.ts';
import { GameHost } from './game-host.ts';
import { LobbyHost } from './lobby-host.ts';
import { Members, type Member } from './members.ts';

/** The host's front door. It reads each message, and passes it to the lobby or to the game. */
export class Host {
  private readonly members = new Members();
  private opened: LobbyHost | GameHost | undefined;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
  ) {}

  async receive(member: Member, bytes: Uint8Array): Promise<void> {
    const message = decode(guestMessageSchema, bytes);
    if (!message) return member.send({ type: 'refused', reason: 'malformed' });
    try {
      await (await this.phase()).handle(member, message);
    } catch (error) {
      // A guest sends these once for each link, so it needs a new link to send them again.
      const wouldBeLost = message.type === 'sync' || message.type === 'chat';
      if (wouldBeLost && member.key !== this.device.identity.key) member.close();
      throw error;
    }
  }

  disconnected(member: Member): void {
    this.members.remove(member);
  }

  /** Does whatever is now due. Returns true if there may be more to do. */
  async step(): Promise<boolean> {
    return (await this.phase()).step();
  }

  private async phase(): Promise<LobbyHost | GameHost> {
    const { device, members, replica } = this;
    if (replica.ledger) {
      if (this.opened instanceof GameHost) return this.opened;
      return (this.opened = await GameHost.open(
        device,
        members,
        replica.ledger,
        replica.transcript,
      ));
    }
    if (this.opened) return this.opened;
    const lobby = await device.store.read('lobby');
    if (!lobby) throw new Error('This device hosts a game of which it has no record.');
    return (this.opened = new LobbyHost(device, members, lobby, (genesis) => this.launch(genesis)));
  }

  private async launch(genesis: Genesis): Promise<void> {
    await this.replica.begin(genesis);
    for (const member of this.members.all()) {
      await (await this.phase()).handle(member, { type: 'sync', turn: null });
    }
  }
}
