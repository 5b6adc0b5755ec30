import type { Device } from '../device.ts';
import { changeLobby, type LobbyAction } from '../lobby/actions.ts';
import { genesisFor } from '../lobby/launch.ts';
import { launchFault, type Lobby } from '../lobby/lobby.ts';
import type { Genesis } from '../log/genesis.ts';
import type { GuestMessage } from '../wire/messages.ts';
import { EMPTY_ROLL } from '../wire/roll.ts';
import type { Member, Members } from './members.ts';

/** Hosts a lobby: keeps the one true copy of it, and tells everyone of each change. */
export class LobbyHost {
  constructor(
    private readonly device: Device,
    private readonly members: Members,
    private lobby: Lobby,
    private readonly launch: (genesis: Genesis) => Promise<void>,
  ) {}

  async handle(member: Member, message: GuestMessage): Promise<void> {
    if (message.type === 'act') return this.act(member, message.action);
    if (message.type !== 'hello') return member.send({ type: 'refused', reason: 'notStarted' });
    member.send({ type: 'lobby', lobby: this.lobby });
    this.members.add(member);
  }

  step(): Promise<boolean> {
    const connected = this.members.connected(this.lobby.roster);
    this.members.callRoll({ ...EMPTY_ROLL, connected });
    return Promise.resolve(false);
  }

  private async act(member: Member, action: LobbyAction): Promise<void> {
    const { lobby, members, device } = this;
    if (action.kind === 'launch') {
      const reason =
        member.key === lobby.admin
          ? launchFault(lobby, members.connected(lobby.roster))
          : 'notAdmin';
      if (reason) return member.send({ type: 'refused', reason });
      return this.launch(genesisFor(device, lobby));
    }
    const changed = changeLobby(lobby, member.key, action, device.randomBytes);
    if (!changed.ok) return member.send({ type: 'refused', reason: changed.fault });
    await device.store.write(['lobby', changed.value]);
    this.lobby = changed.value;
    members.broadcast({ type: 'lobby', lobby: this.lobby });
  }
}
