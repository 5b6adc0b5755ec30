import { untrack } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';
import type { GameClient } from '../../client/game.svelte.ts';
import { notify } from '../../client/notify.ts';
import { sound } from '../preferences.svelte.ts';
import { LOW_TIME_MS, timeLeft } from './time-left.ts';

const onVisibilityChange = createSubscriber((update) => on(document, 'visibilitychange', update));

/** What a tab in the background has to tell its player, if anything: it goes in front of the title. */
export const beckon = $state({ text: '' });

/** Calls a player back to an online game that is waiting for them. It lasts as long as the calling component. */
export function watchForAttention(game: GameClient): void {
  const reason = $derived.by(() => {
    const { room, progress, seats = [], claims = [] } = game.status ?? {};
    const seat = progress?.awaited.find((seat) => seats[seat].here);
    if (!room || !progress) return '';
    if (claims.length > 0) return `${claims[0].name} asks for a seat`;
    if (seat === undefined) return '';
    const isLow = (timeLeft(game, seat)?.deadlineMs ?? Infinity) <= LOW_TIME_MS;
    return isLow ? `Time is running low in turn ${progress.turn}` : `Turn ${progress.turn} is open`;
  });

  $effect(() => {
    const text = reason;
    if (!text) return;
    untrack(() => {
      if (document.hidden) void notify(game.gameId, text);
      if (document.hidden || text.startsWith('Time')) sound('message');
    });
  });

  $effect(() => {
    onVisibilityChange();
    beckon.text = document.hidden && (reason || (game.status?.unread ?? 0) > 0) ? '● ' : '';
    return () => (beckon.text = '');
  });
}
