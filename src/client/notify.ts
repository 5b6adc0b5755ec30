/** Whether the browser could be asked, and has yet to be. On a plain-HTTP page it cannot. */
export function mayAskToNotify(): boolean {
  return (
    'Notification' in window &&
    'serviceWorker' in navigator &&
    Notification.permission === 'default'
  );
}

export function askToNotify(): Promise<unknown> {
  return Notification.requestPermission();
}

/** By way of the service worker, which is the only way on a phone. A game's newest replaces its last. */
export async function notify(gameId: string, title: string): Promise<void> {
  if (!('Notification' in window) || Notification.permission !== 'granted') return;
  const options = {
    tag: gameId,
    body: 'Every Last City',
    icon: 'icon-192.png',
    data: location.href,
  };
  await (await navigator.serviceWorker.ready).showNotification(title, options);
}
