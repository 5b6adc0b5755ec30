const PLAIN_SCREENS = ['solo', 'hot-seat', 'rules'] as const;

export type Route =
  | { screen: 'home' | (typeof PLAIN_SCREENS)[number] }
  | { screen: 'join'; invite: string }
  | { screen: 'game'; gameId: string };

/** Routes live in the fragment, so a reload keeps its place and an invite never reaches a server. */
export function fragmentOf(route: Route): string {
  if (route.screen === 'join') return `#/join/${route.invite}`;
  if (route.screen === 'game') return `#/game/${route.gameId}`;
  return route.screen === 'home' ? '#/' : `#/${route.screen}`;
}

function routeIn(fragment: string): Route {
  const [, screen, detail = ''] = fragment.split('/');
  if (screen === 'join') return { screen, invite: detail };
  if (screen === 'game') return { screen, gameId: detail };
  return { screen: PLAIN_SCREENS.find((name) => name === screen) ?? 'home' };
}

class Router {
  route = $state.raw(routeIn(location.hash));

  constructor() {
    addEventListener('hashchange', () => (this.route = routeIn(location.hash)));
  }

  go(route: Route): void {
    location.assign(fragmentOf(route));
  }

  /** Leaves the present screen out of the history, so that Back does not return to it. */
  replace(route: Route): void {
    location.replace(fragmentOf(route));
  }
}

export const router = new Router();
