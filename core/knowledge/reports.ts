import { placeOf, type Report } from '../view/dispatch.ts';
import type { Contact } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import type { Situation } from '../view/situation.ts';

/**
 * The reports for a seat's next Dispatch. A seat that committed has read the old ones; one that was
 * away keeps those that still matter.
 */
export function compileReports(
  situation: Situation,
  former: readonly Contact[],
  stream: readonly Observation[],
  committed: boolean,
): Report[] {
  const unread = committed ? [] : situation.view.knowledge.reports;
  const latest = new Map(unread.map((report) => [subjectOf(report), report]));
  const contactsBefore = new Set(former.map(({ id }) => id));
  for (const observation of stream) {
    const report = reportOn(situation, observation);
    if (!report || (report.kind === 'contact' && contactsBefore.has(report.id))) continue;
    latest.set(subjectOf(report), report);
  }
  return [...latest.values()].filter((report) => placeOf(situation, report) !== undefined);
}

function reportOn(situation: Situation, seen: Observation): Report | undefined {
  const { seat, turn } = situation.view;
  switch (seen.kind) {
    case 'captured':
      if (seen.owner === seat) return { kind: 'cityTaken', hex: seen.hex, turn };
      return seen.formerOwner === seat ? { kind: 'cityLost', hex: seen.hex, turn } : undefined;
    case 'spotted':
      if (!situation.isEnemy(seen.contact)) return undefined;
      if (seen.contact.domain === 'air') return { kind: 'airRaid', hex: seen.contact.hex, turn };
      return { kind: 'contact', id: seen.contact.id, turn };
    case 'taskFailed':
      return { kind: 'taskFailed', id: seen.id, why: seen.why, turn };
    default:
      return undefined;
  }
}

function subjectOf(report: Report): string {
  if (report.kind === 'airRaid') return report.kind;
  return 'id' in report ? `piece ${report.id}` : `city ${report.hex}`;
}
