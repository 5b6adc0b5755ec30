import type { Device } from './device.ts';
import type { Bookmarks } from './guest/bookmarks.ts';
import type { Chair } from './guest/chair.ts';
import type { Guest } from './guest/guest.ts';
import { pictureFor, tableFor } from './guest/report.ts';
import { formatInvite, roomName } from './invite.ts';
import type { Rendezvous } from './link/rendezvous.ts';
import type { Replica } from './replica.ts';
import type { Connection, Notice, Status, Trouble, Update } from './status.ts';

/** What a report is made from. */
export interface Sources {
  readonly guest: Guest;
  readonly chair: Chair;
  readonly replica: Replica;
  readonly bookmarks: Bookmarks;
  readonly rendezvous: Rendezvous;
  readonly failure: Trouble | undefined;
}

/** Tells the screens how a game stands, whenever that has changed. */
export class Reporter {
  private readonly room: Status['room'];
  private notices: Notice[] = [];
  private last = { status: '', picture: '', lines: 0 };

  constructor(
    private readonly device: Device,
    private readonly hosting: boolean,
    private readonly onUpdate: (update: Update) => void,
  ) {
    const { membership } = device;
    this.room = membership.online
      ? { invite: formatInvite(membership), name: roomName(membership) }
      : null;
  }

  /** Keeps a notice for the next report. */
  note(notice: Notice): void {
    this.notices.push(notice);
  }

  report(sources: Sources): void {
    const { guest, chair, replica, bookmarks, failure } = sources;
    const { ledger, transcript } = replica;
    const { hosting, room, notices } = this;
    const table = tableFor(this.device.identity.key, guest, chair, ledger);
    const viewer = table.seat ?? table.handOff?.seat ?? null;
    const status: Status = {
      ...table,
      unwatched:
        viewer !== null && !chair.isCommon && bookmarks.of(viewer).turn < (ledger?.turn ?? 1),
      unread: viewer === null ? 0 : transcript.countExcept(viewer) - bookmarks.of(viewer).lines,
      hosting,
      room,
      connection: this.connection(sources),
      trouble: failure ?? guest.trouble ?? null,
    };
    const { seat } = status;
    const shows = ledger && seat !== null;
    const now = {
      status: JSON.stringify(status),
      picture: shows ? `${ledger.turn}/${seat}` : '',
      lines: transcript.lines.length,
    };
    const isNewPicture = now.picture !== this.last.picture;
    const chat = now.lines === this.last.lines ? undefined : transcript.inReadingOrder();
    if (!isNewPicture && !chat && now.status === this.last.status && notices.length === 0) return;
    this.last = now;
    this.notices = [];
    const picture = shows ? pictureFor(ledger, seat) : null;
    this.onUpdate({ status, picture: isNewPicture ? picture : undefined, chat, notices });
  }

  private connection({ guest, rendezvous }: Sources): Connection {
    const { reachable, hostAnswered } = rendezvous;
    if (this.hosting) return reachable || !this.room ? 'connected' : 'noServer';
    if (guest.host) return 'connected';
    if (!reachable) return 'noServer';
    return hostAnswered ? 'dialling' : 'seekingHost';
  }
}
