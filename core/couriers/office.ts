import { viewOnTheSpot, type GameState } from '../state.ts';
import type { PlayerView } from '../view/view.ts';
import { fromHeadquarters, type Headquarters } from './headquarters.ts';
import { hasCouriers, type CourierView, type Tiding } from './view/bureau.ts';

/** One seat's capital during one turn. It changes the state that it is given. */
export class Office {
  readonly headquarters: Headquarters;
  /** What it has been told this turn. */
  readonly tidings: Tiding[] = [];

  constructor(
    /** As the turn begins, and then as the Reckoning leaves it. */
    public state: GameState,
    readonly seat: number,
  ) {
    const { headquarters } = state.seats[seat];
    if (!headquarters) throw new Error('This game has no couriers.');
    this.headquarters = headquarters;
  }

  get bureau(): Headquarters['bureau'] {
    return this.headquarters.bureau;
  }

  /** What its units see. */
  get spot(): PlayerView {
    return viewOnTheSpot(this.state, this.seat);
  }

  /** What has got home. */
  get view(): CourierView {
    const view = fromHeadquarters(this.spot, this.headquarters);
    if (!hasCouriers(view)) throw new Error('This game has no couriers.');
    return view;
  }
}
