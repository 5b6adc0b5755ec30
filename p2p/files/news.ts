import type { Device } from '../device.ts';
import { closerOf } from '../log/table.ts';
import { sift } from '../log/tickets.ts';
import { heardIn, newsBetween, papersOf, takePapers, type PaperNews } from '../post/papers.ts';
import type { OpenReplica } from '../replica.ts';
import type { Consignment } from './game-file.ts';

export type News = 'resealed' | 'sealed' | PaperNews;

/** Takes what a game file holds of the open turn, once the two logs end together. */
export async function takeNews(
  { identity }: Device,
  replica: OpenReplica,
  { game: { papers, seal }, sender }: Consignment,
): Promise<News> {
  const { ledger, tickets, post } = replica;
  const { position } = ledger;
  const [before, old] = [papersOf(replica), post.saved.seal];
  const isClosers = (): boolean =>
    sender !== identity.key && sender === closerOf(position.table, replica.roster);
  // Two may have taken one vacant seat, and the closer says who was first.
  if (isClosers())
    await tickets.replace(sift(position, [...papers.tickets, ...tickets.pending(position)]));
  await takePapers(replica, papers);
  if (isClosers()) await post.keep('heard', heardIn(papers));
  if (seal && post.isCurrent(seal) && !post.seal) {
    await post.keep('seal', seal);
    return old?.head === seal.head ? 'resealed' : 'sealed';
  }
  return newsBetween(before, papersOf(replica), identity.key);
}
