import { Workbox } from 'workbox-window';

/** Chromium's offer to install the app. Other browsers have it only in their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The service worker: it keeps the app for offline use, and holds a new version until asked. */
class Installation {
  offline: 'pending' | 'ready' | 'needsHttps' | 'refused' = $state('pending');
  hasUpdate = $state(false);
  offer: InstallOffer | undefined = $state.raw();
  private registration: ServiceWorkerRegistration | undefined;
  private workbox: Workbox | undefined;

  async watch(): Promise<void> {
    if (!('serviceWorker' in navigator)) {
      this.offline = isSecureContext ? 'refused' : 'needsHttps';
      return;
    }
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.offer = event as InstallOffer;
    });
    const workbox = (this.workbox = new Workbox('./sw.js'));
    this.registration = await workbox.register().catch(() => undefined);
    if (!this.registration) {
      this.offline = 'refused';
      return;
    }
    this.watchForUpdates(this.registration);
    // An installed app may stay open for weeks. With no network, the look comes to nothing.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox.update().catch(() => undefined);
    });
    await navigator.serviceWorker.ready;
    this.offline = 'ready';
  }

  /** Workbox has an event for this, but stops listening once a download has failed. */
  private watchForUpdates(registration: ServiceWorkerRegistration): void {
    const look = (): void => {
      this.hasUpdate ||= registration.waiting !== null && registration.active !== null;
      registration.installing?.addEventListener('statechange', look);
    };
    registration.addEventListener('updatefound', look);
    look();
  }

  update(): void {
    // Another tab may already have let the new version in.
    if (!this.workbox || !this.registration?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    this.workbox.messageSkipWaiting();
  }

  install(): void {
    void this.offer?.prompt();
    this.offer = undefined;
  }
}

export const installation = new Installation();
