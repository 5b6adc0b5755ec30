/** All that the server ever logs. Nothing that a client sent is in it: no room, token or address. */
const INCIDENTS = {
  full: 'Refused a socket: the server is full (--max-sockets).',
  crowded: 'Refused a socket: its address has too many (--max-sockets-per-address, --trust-proxy).',
  flood: 'Cut off a socket that sent too much (--max-messages, --max-megabytes).',
  malformed: 'Cut off a socket that sent a malformed or oversize message.',
  deaf: 'Cut off a socket that was not reading.',
} as const;

export type Incident = keyof typeof INCIDENTS;
export type Report = (incident: Incident) => void;

const QUIET_MS = 60_000;

/** Logs each kind once a minute at most, so that a flood cannot fill the disk. */
export function reporter(log: (line: string) => void): Report {
  const loggedAtMs = new Map<Incident, number>();
  return (incident) => {
    const nowMs = Date.now();
    if (nowMs - (loggedAtMs.get(incident) ?? 0) < QUIET_MS) return;
    loggedAtMs.set(incident, nowMs);
    log(`${new Date(nowMs).toISOString()} ${INCIDENTS[incident]}`);
  };
}
