export default import.meta.glob<string>("../../../src-tauri/locales/zh-CN/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
