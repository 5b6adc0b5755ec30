/** Runs in a page, before the app: notes when buttons are pressed and when the worker reports. */
export function installStopwatch() {
  const { document, MessagePort, MutationObserver } = globalThis;
  const now = () => performance.timeOrigin + performance.now();
  const watch = (globalThis.stopwatch = { now });
  document.addEventListener('click', () => (watch.pressedAt = now()), true);

  /** Resolves with the time at which the page first has an element with this text. */
  watch.shown = (selector, text) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (![...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text)))
          return;
        observer.disconnect();
        resolve(now());
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });

  let orders = 0;
  const hear = ({ data }) => {
    const status = data.argumentList?.[0]?.value?.update?.status;
    if (!status || status.unacknowledged > 0) return;
    if (status.orders.length > orders) watch.onAcknowledged?.(now() - watch.pressedAt);
    orders = status.orders.length;
  };
  const { start } = MessagePort.prototype;
  MessagePort.prototype.start = function () {
    this.addEventListener('message', hear);
    start.call(this);
  };
}

/** Starts to wait for some text, and returns a function that says when it came. */
export async function awaiting({ page }, selector, text) {
  await page.evaluate(
    (args) => void (globalThis.arrival = globalThis.stopwatch.shown(...args)),
    [selector, text],
  );
  return () => page.evaluate(() => globalThis.arrival);
}

export function pressedAt({ page }) {
  return page.evaluate(() => globalThis.stopwatch.pressedAt);
}

/** Presses a button that gives an order, from inside the page, so that the driver takes none of its time. */
export function timeOrder(button) {
  return button.evaluate(
    (element) =>
      new Promise((resolve) => {
        globalThis.stopwatch.onAcknowledged = resolve;
        // As long as a quick player takes to choose.
        setTimeout(() => element.click(), 300);
      }),
  );
}
