const FRIENDLY =
  'A friendly, unrated game. Every player’s browser holds all of it, so someone set on cheating could see through the fog';

/** How far each way of playing apart relies on the players' honesty. */
export const TRUST = {
  live: `${FRIENDLY}, and as host could read orders early.`,
  file: `${FRIENDLY}. The closer’s orders are sealed before they see yours.`,
};
