import { expect, test } from 'vitest';
import { parsePass } from '#p2p/watch/pass.ts';
import { Spectator } from '#p2p/watch/spectator.ts';
import { MAX_SPECTATORS } from '#p2p/limits.ts';
import { roomName } from '#p2p/invite.ts';
import { botOrders } from '#core/bot/bot.ts';
import { COMMIT } from '../orders.ts';
import { seededBytes } from './device.ts';
import { Party } from './party.ts';

async function watch(party, pass) {
  const seen = { pictures: [] };
  const spectator = new Spectator(
    pass,
    seededBytes(`spectator ${party.places.length}`),
    (command) => party.carry(place, command),
    ({ connection, showing }) => {
      seen.connection = connection;
      if (showing) seen.pictures.push(showing.picture);
    },
  );
  const place = party.newPlace(spectator);
  await party.settle();
  return seen;
}

const passOf = ({ status }) => parsePass(`${status.gallery.pass}).`);

const unhashed = ({ view, lastTurn }) => ({
  view,
  lastTurn: lastTurn && { ...lastTurn, turnHash: undefined },
});

test.each(['standard', 'couriers'])(
  'through a whole %s game, a spectator gets exactly what one seat is shown, at once or delayed',
  async (rules) => {
    const party = await Party.game(['Ada', 'Bram'], { bots: ['hard', 'hard'], rules });
    const [ada, bram] = party.browsers;
    await ada.do('setWatch', 0, 2);
    await bram.do('setWatch', 3, 0);
    const [late, live] = [await watch(party, passOf(ada)), await watch(party, passOf(bram))];
    while (!ada.view.outcome) {
      for (const browser of party.browsers.filter(
        ({ view }) => view.standings[view.seat].outOnTurn === null,
      ))
        await browser.order(...botOrders(browser.view, 'hard'), COMMIT);
    }
    expect(live.pictures).toEqual(bram.pictures.map(unhashed));
    expect(late.pictures).toEqual([
      null,
      null,
      ...[...ada.pictures.slice(0, -3), ada.pictures.at(-1)].map(unhashed),
    ]);
    expect(roomName(passOf(ada))).not.toBe(roomName(party.invite));
  },
);

test('a link outlasts a reload, and stops working when it is revoked', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [, bram] = party.browsers;
  await bram.do('setWatch', 1, 0);
  const pass = passOf(bram);
  const seen = await watch(party, pass);
  await bram.reload();
  await party.commitAll();
  await party.until(() => seen.pictures.at(-1).view.turn === 2);
  await bram.do('setWatch', 1, 1);
  const again = await watch(party, pass);
  await party.commitAll();
  await party.wait(5000);
  expect([seen.connection, seen.pictures.at(-1).view.turn]).toEqual(['ended', 2]);
  expect(again).toEqual({ connection: 'seeking', pictures: [] });
});

test('only a seat’s own device can put it on show, and the link ends when the seat moves', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada, bram] = party.browsers;
  await ada.do('setWatch', 1, 0);
  expect(ada.status.gallery).toBeNull();
  await bram.do('setWatch', 1, 0);
  const posedAs = await watch(party, { ...passOf(bram), key: ada.session.device.identity.key });
  const seen = await watch(party, passOf(bram));
  const phone = await party.join('Phone');
  await phone.do('askForSeat', 1);
  await bram.do('answerClaim', bram.status.claims[0].key, 1, true);
  expect([posedAs.pictures, seen.connection, bram.status.gallery]).toEqual([[], 'ended', null]);
});

test('an audience has a limit', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada] = party.browsers;
  await ada.do('setWatch', 0, 0);
  const audience = [];
  while (audience.length <= MAX_SPECTATORS) audience.push(await watch(party, passOf(ada)));
  expect(audience.filter(({ pictures }) => pictures.length > 0)).toHaveLength(MAX_SPECTATORS);
});
