<!-- One what-if switch. Its real position is named, and choosing that leaves the thing alone. -->
<script lang="ts" generics="Value">
  import Select from "../kit/Select.svelte";
  import type { Option } from "../kit/types";
  import { t } from "../lib/i18n.svelte";

  interface Props {
    label: string;
    options: Option<Value>[];
    real: Value | null;
    value: Value | null;
    onchange: (value: Value | null) => void;
  }

  let { label, options, real, value, onchange }: Props = $props();

  const marked = $derived(
    options.map((option) =>
      option.value === real
        ? { value: null, label: t("what-if-real", { value: option.label }) }
        : option,
    ),
  );
  const shown = $derived(value === real ? null : value);
</script>

<div class={{ supposed: shown !== null }}>
  <Select {label} options={marked} value={shown} {onchange} />
</div>

<style>
  .supposed :global(select) {
    border-color: var(--accent);
    background-color: var(--accent-soft);
  }
</style>
