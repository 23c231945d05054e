export default import.meta.glob<string>("../../../src-tauri/locales/en/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
