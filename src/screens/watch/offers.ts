import type { Remark } from '../../client/types.ts';

/** The pass in someone else's line that is only a watch link. It is opened within the app, wherever the link says that it leads. */
export function passIn({ text, seat }: Remark, reader: number): string | undefined {
  return seat === reader ? undefined : /^\S*#\/watch\/([\w-]+)$/.exec(text)?.[1];
}

/** What someone who is out says, to ask for one. */
export const WATCH_REQUEST = 'May I watch your game?';
