import { createContext } from 'svelte';

/** The sheets that are about the table, and so can be opened whichever seat is looking, or none. */
export interface Sheets {
  open: 'table' | 'post' | 'mode' | 'history' | 'watch' | undefined;
}

export const [getSheets, setSheets] = createContext<Sheets>();
