import type { Mode } from '../client/types.ts';

const PLAIN_SCREENS = ['solo', 'hot-seat', 'by-file', 'rules', 'code'] as const;

/** What a player has come to a game for. It is not in the address, and so does not outlast a reload. */
export interface Purpose {
  readonly isInvited?: boolean;
  readonly wish?: Mode['kind'];
  readonly rollBackTo?: number;
}

export type Route =
  | { screen: 'home' | (typeof PLAIN_SCREENS)[number] }
  | { screen: 'join'; invite: string; seat?: number }
  | { screen: 'import'; linked?: string }
  | { screen: 'watch'; pass: string }
  | { screen: 'game'; gameId: string; replay?: boolean; seat?: number; purpose?: Purpose };

/** Routes live in the fragment, so a reload keeps its place and an invite never reaches a server. */
export function fragmentOf(route: Route): string {
  const seat = 'seat' in route && route.seat !== undefined ? `/seat-${route.seat + 1}` : '';
  if (route.screen === 'join') return `#/join/${route.invite}${seat}`;
  if (route.screen === 'watch') return `#/watch/${route.pass}`;
  if (route.screen === 'import' && route.linked) return `#/import/${route.linked}`;
  if (route.screen === 'game') return `#/game/${route.gameId}${route.replay ? '/replay' : seat}`;
  return route.screen === 'home' ? '#/' : `#/${route.screen}`;
}

function routeIn(fragment: string): Route {
  const [, screen, detail = '', part = ''] = fragment.split('/');
  const number = /^seat-([1-8])/.exec(part)?.[1];
  const seat = number ? Number(number) - 1 : undefined;
  if (screen === 'watch') return { screen, pass: detail };
  if (screen === 'import')
    return { screen, linked: fragment.slice('#/import/'.length) || undefined };
  if (screen === 'join') return { screen, invite: detail, seat };
  if (screen === 'game') return { screen, gameId: detail, replay: part === 'replay', seat };
  return { screen: PLAIN_SCREENS.find((name) => name === screen) ?? 'home' };
}

/**
 * Each entry in the browser's history notes the screen before it. A spare entry is a copy of the
 * one under it, put there so that Back closes a sheet and does not leave the screen.
 */
type Entry = { from?: string; isSpare?: boolean } | null;

class Router {
  route = $state.raw(routeIn(location.hash));
  private entry = history.state as Entry;
  /** What closes each open sheet, with the topmost last. */
  private sheets: (() => void)[] = [];

  constructor() {
    addEventListener('popstate', () => this.arrive());
  }

  /** Going to the screen that the player came from is going back, so that Back never loops. */
  go(route: Route): void {
    const { from, isSpare } = this.entry ?? {};
    if (from === fragmentOf(route)) return history.go(isSpare ? -2 : -1);
    this.write(isSpare ? 'replaceState' : 'pushState', { from: fragmentOf(this.route) }, route);
  }

  /** For a screen that has done its job: as `go`, but Back does not return to it. */
  leaveFor(route: Route): void {
    const hasPurpose = route.screen === 'game' && route.purpose;
    if (this.entry?.from === fragmentOf(route) && !hasPurpose) this.go(route);
    else this.replace(route);
  }

  /** To the screen before, or home if there was none. */
  back(): void {
    this.leaveFor(routeIn(this.entry?.from ?? ''));
  }

  /** Leaves the present screen out of the history, so that Back does not return to it. */
  replace(route: Route): void {
    this.write(
      'replaceState',
      { from: this.entry?.isSpare ? fragmentOf(this.route) : this.entry?.from },
      route,
    );
  }

  /** Has Back call `close`, until the function that this returns is called. */
  catchBack(close: () => void): () => void {
    this.sheets.push(close);
    this.addSpare();
    return () => (this.sheets = this.sheets.filter((other) => other !== close));
  }

  private arrive(): void {
    const [left, route] = [this.entry, routeIn(location.hash)];
    this.entry = history.state as Entry;
    const isSameScreen = fragmentOf(route) === fragmentOf(this.route);
    this.route = route;
    if (!left?.isSpare || !isSameScreen) return;
    const close = this.sheets.pop();
    // With the sheet already closed, the player meant to leave.
    if (!close) return history.back();
    close();
    if (this.sheets.length > 0) this.addSpare();
  }

  private addSpare(): void {
    if (this.entry?.isSpare) return;
    this.entry = { ...this.entry, isSpare: true };
    history.pushState(this.entry, '');
  }

  private write(how: 'pushState' | 'replaceState', entry: Entry, route: Route): void {
    history[how](entry, '', fragmentOf(route));
    [this.entry, this.route] = [entry, route];
  }
}

export const router = new Router();
