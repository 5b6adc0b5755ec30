<script lang="ts">
  import { preferences } from '../preferences.svelte.ts';
  import IconButton from './IconButton.svelte';

  const { sound } = preferences;
</script>

<IconButton
  solid
  icon={sound.current ? 'sound' : 'muted'}
  label={sound.current ? 'Mute' : 'Unmute'}
  onclick={() => (sound.current = !sound.current)}
/>
