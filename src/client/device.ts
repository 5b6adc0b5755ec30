// Neither of these exists on a plain-HTTP page, and a browser may refuse either. Play goes on.

/** Asks the browser not to erase saved games when it is short of room. */
export function askToKeepStorage(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}

/** Keeps the screen on, since a phone that sleeps stops hosting. Returns a function that lets it go. */
export function stayAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  // The browser takes the lock back whenever the page is hidden.
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock.then((held) => held?.release());
  };
}
