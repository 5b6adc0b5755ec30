<script lang="ts" module>
  const SPEAKER = 'M4 9.5H7.5L12 5.5V18.5L7.5 14.5H4Z';

  /** Line drawings in a box 24 across. */
  const ICONS = {
    menu: 'M4 6H20M4 12H20M4 18H20',
    close: 'M6 6L18 18M18 6L6 18',
    undo: 'M9 5L4 10L9 15M4 10H14.5A5 5 0 0 1 14.5 20H11',
    again: 'M4 4V9.5H9.5M4.5 9.5A8 8 0 1 1 4.5 14.5M11 9.5V14.5L15 12Z',
    list: 'M9 6H20M9 12H20M9 18H20M4 6H5M4 12H5M4 18H5',
    chat: 'M4 5H20V16H11L6.5 20V16H4Z',
    sound: `${SPEAKER}M15.5 9Q17.5 12 15.5 15M18.5 6.5Q22.5 12 18.5 17.5`,
    muted: `${SPEAKER}M16 9.5L21 14.5M21 9.5L16 14.5`,
    play: 'M8 5V19L19 12Z',
    pause: 'M8 5V19M16 5V19',
    bin: 'M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7M10 11V16M14 11V16',
    tick: 'M5 13L10 18L19 6',
    group: 'M4 8V4H8M16 4H20V8M20 16V20H16M8 20H4V16M12 8.5V15.5M8.5 12H15.5',
    book: 'M12 6Q8 3.5 3 5V19Q8 17.5 12 20Q16 17.5 21 19V5Q16 3.5 12 6V20',
  };
  export type IconName = keyof typeof ICONS;
</script>

<script lang="ts">
  const { name, size = 22 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
