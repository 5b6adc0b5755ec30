<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    /** Whether it has a face and a border, as it must to show on the map. */
    solid?: boolean;
  }

  const { icon, label, solid = false, children, ...rest }: Props = $props();
</script>

<button type="button" class={{ quiet: !solid }} aria-label={label} title={label} {...rest}>
  <Icon name={icon} />
  {@render children?.()}
</button>

<style>
  button {
    position: relative;
    flex: none;
    padding: 0;
  }
</style>
