<!-- A project's number of findings, in the sidebar. -->
<script lang="ts">
  let { root }: { root: string } = $props();
</script>

<span hidden>{root}</span>
