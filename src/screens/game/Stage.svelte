<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    bar: Snippet;
    news?: Snippet;
    dock: Snippet;
    /** The board, which the rest floats over. */
    children: Snippet;
    /** Called when a keyboard's focus was on something that has gone. */
    onFocusLost: () => void;
  }

  const { bar, news, dock, children, onFocusLost }: Props = $props();
  let main: HTMLElement;
  let panels: HTMLElement;

  /** In the board's own pixels. */
  export function dockBox(): DOMRect {
    const [board, { x, y, width, height }] = [main, panels].map((one) =>
      one.getBoundingClientRect(),
    );
    return new DOMRect(x - board.x, y - board.y, width, height);
  }

  export function focusPanel(): void {
    panels.querySelector('section')?.focus();
  }

  function keepFocus(element: HTMLElement): () => void {
    let usesKeys = false;
    const note = ({ type }: Event): void => void (usesKeys = type === 'keydown');
    const changes = new MutationObserver(() => {
      if (usesKeys && document.activeElement === document.body) onFocusLost();
    });
    changes.observe(element, { childList: true, subtree: true });
    element.onkeydown = element.onpointerdown = note;
    return () => changes.disconnect();
  }
</script>

<div class="stage" {@attach keepFocus}>
  {@render bar()}
  <main bind:this={main}>
    {@render children()}
    <div class="stack news">{@render news?.()}</div>
    <div class="dock" bind:this={panels}>{@render dock()}</div>
  </main>
</div>

<style>
  .stage {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    user-select: none;
  }
  main {
    position: relative;
  }
  .news {
    position: absolute;
    inset: 8px 8px auto max(8px, env(safe-area-inset-left));
    gap: 6px;
    pointer-events: none;
  }
  .dock {
    position: absolute;
    right: max(8px, env(safe-area-inset-right));
    bottom: max(10px, env(safe-area-inset-bottom));
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: min(24rem, 100% - 16px);
    max-height: calc(100% - 18px);
    pointer-events: none;
  }
  .dock > :global(*) {
    pointer-events: auto;
  }
  .dock > :global(:not(section)) {
    flex: none;
  }
  /* The row of buttons that a thumb rests on. */
  .dock > :global(div.row > button) {
    min-width: 52px;
    min-height: 52px;
    border-radius: 12px;
  }
  @media (max-width: 560px) {
    .dock {
      width: calc(100% - 16px);
    }
  }
  @media (min-width: 721px) and (min-height: 501px) {
    .news {
      inset: 14px 14px auto;
    }
    .dock {
      right: 20px;
      bottom: 20px;
      max-height: calc(100% - 40px);
    }
  }
</style>
