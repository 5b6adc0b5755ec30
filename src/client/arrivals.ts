interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

/** Where the service worker leaves what has been shared to the installed app. */
const SHARED = 'shared';

/** Passes on the files that the system opens with the installed app, or shares to it. */
export async function awaitArrivals(onArrival: (files: readonly Blob[]) => void): Promise<void> {
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void Promise.all(files.map((file) => file.getFile())).then(onArrival);
  });
  if (!isSecureContext || !location.hash.startsWith('#/import')) return;
  const left = await (await caches.open(SHARED)).matchAll();
  const files = await Promise.all(left.map((response) => response.blob()));
  await caches.delete(SHARED);
  if (files.length > 0) onArrival(files);
}
