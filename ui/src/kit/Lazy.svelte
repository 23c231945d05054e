<!-- Renders a component whose code is fetched on first use, which keeps the first bundle small. -->
<script lang="ts" module>
  import type { Component } from "svelte";
  import { SvelteMap } from "svelte/reactivity";

  const loaded = new SvelteMap<unknown, unknown>();
  const firstPaint = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
</script>

<script lang="ts" generics="Props extends Record<string, unknown>">
  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props?: NoInfer<Props>;
  }

  let { load, props }: Own = $props();

  const Loaded = $derived(loaded.get(load) as Component<Props> | undefined);

  $effect(() => {
    const wanted = load;
    if (!Loaded) void firstPaint.then(wanted).then((module) => loaded.set(wanted, module.default));
  });
</script>

{#if Loaded}<Loaded {...props as Props} />{/if}
