import { createContext } from 'svelte';
import { EACH_ALONE, liveriesFor, type Look } from '../board/livery.ts';
import { DAY, NIGHT } from '../board/palette.ts';
import { isDark } from './preferences.svelte.ts';

const [getLook, setLook] = createContext<() => Look>();

export { getLook };

interface Table {
  readonly seats: readonly { team: number | null }[];
  readonly seat: number | null;
}

/** Colours everything within the calling component: for a table, or with none for seats in general. */
export function provideLook(table?: () => Table | undefined): void {
  // A new look repaints the whole map, and most changes of status do not call for one.
  const key = $derived.by(() => {
    const status = table?.();
    return status && JSON.stringify([status.seats.map(({ team }) => team), status.seat]);
  });
  const liveries = $derived(
    key ? liveriesFor(...(JSON.parse(key) as Parameters<typeof liveriesFor>)) : EACH_ALONE,
  );
  const look = $derived({ chart: isDark() ? NIGHT : DAY, liveries });
  setLook(() => look);
}
