const BASE_MS = 2000;
const MS_PER_CHARACTER = 60;

/** Short messages that go away by themselves, once there has been time to read them. */
class Toasts {
  showing: readonly string[] = $state.raw([]);

  show(text: string): void {
    if (this.showing.includes(text)) return;
    this.showing = [...this.showing, text];
    const hide = (): void => {
      this.showing = this.showing.filter((other) => other !== text);
    };
    setTimeout(hide, BASE_MS + MS_PER_CHARACTER * text.length);
  }

  clear(): void {
    this.showing = [];
  }
}

export const toasts = new Toasts();
