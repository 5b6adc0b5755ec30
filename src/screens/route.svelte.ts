const PLAIN_SCREENS = ['solo', 'hot-seat', 'rules'] as const;

export type Route =
  | { screen: 'home' | (typeof PLAIN_SCREENS)[number] }
  | { screen: 'join'; invite: string }
  | { screen: 'game'; gameId: string; replay?: boolean };

/** Routes live in the fragment, so a reload keeps its place and an invite never reaches a server. */
export function fragmentOf(route: Route): string {
  if (route.screen === 'join') return `#/join/${route.invite}`;
  if (route.screen === 'game') return `#/game/${route.gameId}${route.replay ? '/replay' : ''}`;
  return route.screen === 'home' ? '#/' : `#/${route.screen}`;
}

function routeIn(fragment: string): Route {
  const [, screen, detail = '', part] = fragment.split('/');
  if (screen === 'join') return { screen, invite: detail };
  if (screen === 'game') return { screen, gameId: detail, replay: part === 'replay' };
  return { screen: PLAIN_SCREENS.find((name) => name === screen) ?? 'home' };
}

/** Each entry in the browser's history notes the screen before it. */
type Entry = { from: string } | null;

class Router {
  route = $state.raw(routeIn(location.hash));

  constructor() {
    addEventListener('hashchange', () => (this.route = routeIn(location.hash)));
  }

  /** Going to the screen that the player came from is going back, so that Back never loops. */
  go(route: Route): void {
    if ((history.state as Entry)?.from === fragmentOf(route)) return history.back();
    history.pushState({ from: fragmentOf(this.route) }, '', fragmentOf(route));
    this.route = route;
  }

  /** Leaves the present screen out of the history, so that Back does not return to it. */
  replace(route: Route): void {
    history.replaceState(history.state, '', fragmentOf(route));
    this.route = route;
  }
}

export const router = new Router();
