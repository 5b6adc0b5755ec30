import type { Workbox } from 'workbox-window';

/** The service worker: it keeps the app for offline use, and holds a new version until asked. */
export class Updates {
  waiting = $state(false);
  private workbox: Workbox | undefined;

  async watch(onReadyOffline: () => void): Promise<void> {
    // A plain-HTTP page has no service workers, and plays well enough without.
    if (!('serviceWorker' in navigator)) return;
    const { Workbox } = await import('workbox-window');
    this.workbox = new Workbox('./sw.js');
    this.workbox.addEventListener('waiting', () => (this.waiting = true));
    this.workbox.addEventListener('activated', ({ isUpdate }) => {
      if (!isUpdate) onReadyOffline();
    });
    await this.workbox.register();
  }

  apply(): void {
    this.workbox?.addEventListener('controlling', () => location.reload());
    this.workbox?.messageSkipWaiting();
  }
}
