<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../client/types.ts';
  import { preferences } from '../preferences.svelte.ts';

  const { onchange }: { onchange?: () => void } = $props();
</script>

<label>
  Your name
  <input
    bind:value={preferences.name.current}
    maxlength={MAX_NAME_LENGTH}
    placeholder="Commander"
    autocomplete="nickname"
    dir="auto"
    {onchange}
  />
</label>
