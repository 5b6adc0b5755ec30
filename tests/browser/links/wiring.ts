// Runs in a page, like the rest of this folder.
import { memoryPipes } from '#p2p/link/pipe.ts';
import { Switchboard } from '#p2p/link/switchboard.ts';
import { Room } from '#src/net/room.ts';
import { findServer } from '#src/net/settings.ts';

export async function until(isSo) {
  while (!isSo()) await new Promise((next) => setTimeout(next, 10));
}

/** A device's place in a real room, where it can be dialled by one route only. */
export async function enter(room, kind, listen) {
  const route = kind === 'relay' ? 'relay' : 'direct';
  const place = { address: null, route };
  const real = new Room(await findServer(), room, (event) => {
    if (event.kind === 'address') place.address = event.address?.[route];
    listen(event);
  });
  place.network = (command) =>
    (command.kind === 'dial' && command.route !== route) || real.carryOut(command);
  place.close = () => real.close();
  return place;
}

/** Calls `onPipe` with each end of a new pipe of some kind, the dialler's first. */
export async function lay(kind, onPipe) {
  if (kind === 'memory') return memoryPipes().forEach((pipe, index) => onPipe(pipe, index === 0));
  const room = crypto.randomUUID().replaceAll('-', '');
  const join = async () => {
    const switchboard = new Switchboard(
      (command) => place.network(command),
      (pipe, dialled) => onPipe(pipe, dialled !== null),
    );
    const place = await enter(room, kind, (event) => {
      if (event.kind === 'announced') place.hasHeard = true;
      if ('pipe' in event) switchboard.handle(event);
    });
    await until(() => place.address);
    return place;
  };
  const [dialler, answerer] = [await join(), await join()];
  answerer.network({ kind: 'announce', data: new Uint8Array(1) });
  await until(() => dialler.hasHeard);
  dialler.network({ kind: 'dial', route: dialler.route, to: answerer.address });
}
