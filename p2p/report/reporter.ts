import { NO_SEAT } from '#core/view/view.ts';
import type { Remark } from '../chat/transcript.ts';
import { formatInvite, roomName } from '../invite.ts';
import { keyOf } from '../log/genesis.ts';
import { pictureFor } from '../log/picture.ts';
import type { Notice, Status, Trouble, Update } from '../status.ts';
import { heraldsOf } from './herald.ts';
import { statusOf, type Sources } from './status-of.ts';

const NO_CHAT: readonly Remark[] = [];

/** Tells the screens how a game stands, whenever that has changed. */
export class Reporter {
  private readonly room: Status['room'];
  private notices: Notice[] = [];
  private last: { text: string; picture: string; chat: readonly Remark[] } = {
    text: '',
    picture: '',
    chat: NO_CHAT,
  };
  /** The last that was reported in step with a host. What is learnt in first catching up is no news. */
  private told: Status | undefined;
  /** The last host that had a quorum. One that has none may yet give way, and so is no news. */
  private lastHost: Status['host'] = null;
  private decrees: number | undefined;
  private petition: Status['petition'] = null;

  constructor(
    private readonly sources: Sources,
    private readonly onUpdate: (update: Update) => void,
  ) {
    const { membership } = sources.device;
    this.room = { invite: formatInvite(membership), name: roomName(membership) };
    this.decrees = sources.replica.ledger?.position.table.decrees;
  }

  /** Keeps a notice for the next report. */
  note(notice: Notice): void {
    this.notices.push(notice);
  }

  report(failure: Trouble | undefined): void {
    const { sources, last } = this;
    const room = sources.connector.isOnline ? this.room : null;
    const { ledger, transcript } = sources.replica;
    const status = statusOf(sources, room, failure);
    const { seat, host, quorate } = status;
    const shows = ledger && seat !== null;
    // With no hand-off to say who is looking, nobody's whispers are shown.
    const reader = sources.chair.isCommon ? NO_SEAT : seat;
    const chat =
      shows && reader !== null && transcript.lines.length > 0
        ? transcript.readBy(sources.replica, reader)
        : NO_CHAT;
    const now = {
      text: JSON.stringify(status),
      picture: shows ? `${ledger.position.opened}/${seat}` : '',
      chat,
    };
    const [isNewPicture, isNewChat] = [now.picture !== last.picture, chat !== last.chat];
    if (!isNewPicture && !isNewChat && now.text === last.text && this.notices.length === 0) return;

    const notices = [
      ...this.notices,
      ...this.decreesIn(status),
      ...(host && this.told ? heraldsOf(this.told, status) : []),
    ];
    if (host) this.told = status;
    if (status.progress?.mode.kind !== 'live') this.lastHost = null;
    else if (host && quorate && !status.progress.over) {
      if (this.lastHost && this.lastHost.key !== host.key)
        notices.push({ kind: 'newHost', name: status.hosting ? null : host.name });
      this.lastHost = host;
    }
    [this.last, this.notices] = [now, []];
    const picture = shows ? pictureFor(ledger, seat) : null;
    this.onUpdate({
      status,
      picture: isNewPicture ? picture : undefined,
      chat: isNewChat ? chat : undefined,
      notices,
    });
  }

  /** Of decrees met in catching up, only one that the log ends with is news. */
  private decreesIn({ petition, seats }: Status): Notice[] {
    const { ledger, isBehind } = this.sources.replica;
    const [decrees, asked] = [this.decrees, this.petition];
    [this.decrees, this.petition] = [ledger?.position.table.decrees, petition];
    const record = ledger?.latest?.record;
    if (record?.kind === 'decree' && decrees !== this.decrees && !isBehind) {
      const asker = seats.find((player) => keyOf(player) === record.petition.by && !player.here);
      return [{ kind: 'decreed', decree: record.petition.decree, name: asker?.name ?? null }];
    }
    const hasEnded = petition ? petition.standing === 'refused' : decrees === this.decrees;
    const isDropped = hasEnded && asked && asked.standing !== 'refused';
    return isDropped ? [{ kind: 'petitionRefused', decree: asked.decree }] : [];
  }
}
