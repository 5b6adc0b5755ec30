// Part of the service worker: a tap on a notification goes to the tab that raised it.
globalThis.addEventListener('notificationclick', (event) => {
  const { clients } = globalThis;
  const url = event.notification.data;
  event.notification.close();
  const show = (tabs) => tabs.find((tab) => tab.url === url)?.focus() ?? clients.openWindow(url);
  event.waitUntil(clients.matchAll({ type: 'window' }).then(show));
});
