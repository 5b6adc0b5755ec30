// A game of the same shape as ours, for boardgame.io: all seats order at once, and a turn ends when all commit.
const [SEATS, WIDTH, HEIGHT, SIGHT] = [6, 100, 60, 2];

/** Worked out once a turn, and not on every order. */
function viewsOf(terrain, units) {
  return units.map((own, seat) => {
    const seen = new Uint8Array(WIDTH * HEIGHT);
    for (const { hex } of own)
      for (let down = -SIGHT; down <= SIGHT; down++)
        seen.fill(
          1,
          Math.max(0, hex + down * WIDTH - SIGHT),
          Math.max(0, hex + down * WIDTH + SIGHT + 1),
        );
    const rows = terrain.map((row, y) =>
      [...row].map((kind, x) => (seen[y * WIDTH + x] ? kind : '?')).join(''),
    );
    const contacts = units.flatMap((army, other) =>
      other === seat ? [] : army.filter(({ hex }) => seen[hex]),
    );
    return {
      rows,
      units: own.map((unit) => ({ ...unit })),
      contacts: contacts.map(({ hex, type }) => ({ hex, type })),
    };
  });
}

/** Only the server can run a move, and one seat's must not be refused because another's came first. */
const secret = (move) => ({ move, client: false, ignoreStaleStateID: true, redact: true });

export const game = {
  name: 'peer',
  disableUndo: true,
  setup: (_, { terrain, units }) => ({
    turn: 1,
    terrain,
    units,
    views: viewsOf(terrain, units),
    orders: units.map(() => []),
    committed: units.map(() => false),
  }),
  turn: { activePlayers: { all: 'ordering' }, stages: { ordering: {} } },
  moves: {
    order: secret(({ G, playerID }, id, hex) => void G.orders[playerID].push({ id, hex })),
    commit: secret(({ G, playerID }) => {
      G.committed[playerID] = true;
      if (G.committed.filter(Boolean).length < SEATS) return;
      // Only the units that were ordered move, which is less than a turn of ours does.
      G.orders.forEach((orders, seat) => {
        for (const { id, hex } of orders) G.units[seat].find((unit) => unit.id === id).hex = hex;
      });
      G.views = viewsOf(G.terrain, G.units);
      G.orders = G.orders.map(() => []);
      G.committed.fill(false);
      G.turn++;
    }),
  },
  playerView: ({ G: { turn, views, orders, committed }, playerID }) => ({
    turn,
    view: views[playerID],
    orders: orders[playerID],
    committed,
  }),
};
