import { fetchTheRest } from '../client/preload.ts';

/** The screens that the first turn of a solo game does not need, once they have arrived. */
export const later = fetchTheRest(() => import('./later-screens.ts'));
