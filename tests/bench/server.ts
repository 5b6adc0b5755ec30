import { crowdedServer, ROOMS, SOCKETS_PER_ROOM } from '../load/crowd.ts';
import { Figures } from './figures.ts';

/** The signalling server, filled and emptied several times. */
export async function benchServer() {
  const [figures, server] = [new Figures(), await crowdedServer()];
  const weigh = async (when) => {
    const { heldMb, residentMb } = await server.weigh();
    figures.add(`${when}HeldMb`, heldMb);
    figures.add(`${when}ResidentMb`, residentMb);
  };
  await weigh('fresh');
  for (let run = 0; run < 5; run++) {
    await figures.timeAsync('fillMs', () => server.fill());
    await figures.timeAsync('allRoomsSpeakMs', () => server.speak());
    await weigh('full');
    await server.empty();
    await new Promise((done) => setTimeout(done, 1000));
    await weigh('emptied');
  }
  await server.stop();
  return { server: { sockets: ROOMS * SOCKETS_PER_ROOM, ...figures.medians } };
}
