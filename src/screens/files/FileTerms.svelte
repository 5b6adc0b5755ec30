<script lang="ts">
  import Select from '../parts/Select.svelte';

  let { rotates = $bindable(), hours = $bindable() }: { rotates: boolean; hours: number | null } =
    $props();

  const DEADLINES = { 0: 'None', 12: '12 hours', 24: 'A day', 72: 'Three days', 168: 'A week' };
  const CLOSERS = { same: 'Always me', each: 'Each in turn' };
</script>

<div class="row">
  <Select
    label="Soft deadline"
    options={Object.keys(DEADLINES).map(Number)}
    words={DEADLINES}
    bind:value={() => hours ?? 0, (chosen) => (hours = chosen || null)}
  />
  <Select
    label="Who closes turns"
    options={['same', 'each'] as const}
    words={CLOSERS}
    bind:value={() => (rotates ? 'each' : 'same'), (chosen) => (rotates = chosen === 'each')}
  />
</div>
