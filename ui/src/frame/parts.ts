/** The screens and the smaller parts that load on first use. `Lazy` renders them. */

export const screens = {
  rules: () => import("../rules/RulesScreen.svelte"),
  memory: () => import("../memory/MemoryScreen.svelte"),
  checks: () => import("../checks/ChecksScreen.svelte"),
  history: () => import("../history/HistoryScreen.svelte"),
  overview: () => import("../overview/OverviewScreen.svelte"),
  repeats: () => import("../repeats/RepeatsScreen.svelte"),
  settings: () => import("../settings/SettingsScreen.svelte"),
};

export const parts = {
  menu: () => import("../kit/MenuPopup.svelte"),
  startFolder: () => import("./StartFolderDialog.svelte"),
  release: () => import("./ReleaseDialog.svelte"),
  preview: () => import("../preview/PreviewHost.svelte"),
  editor: () => import("../editor/EditorHost.svelte"),
  palette: () => import("../palette/PaletteHost.svelte"),
  drag: () => import("../drag/DragHost.svelte"),
  checksCount: () => import("../checks/ChecksCount.svelte"),
  projectBadge: () => import("../checks/ProjectBadge.svelte"),
  rowFindings: () => import("../checks/RowFindings.svelte"),
  rowFix: () => import("../checks/RowFix.svelte"),
  lineFindings: () => import("../loads/LineFindings.svelte"),
  fileFindings: () => import("../checks/FileFindings.svelte"),
  repeatsCount: () => import("../repeats/RepeatsCount.svelte"),
  profileSwitcher: () => import("../settings/ProfileSwitcher.svelte"),
  latestConversation: () => import("../evidence/LatestConversation.svelte"),
  fileUsage: () => import("../evidence/FileUsage.svelte"),
  whatIf: () => import("../what-if/WhatIfPanel.svelte"),
  differenceMark: () => import("../what-if/DifferenceMark.svelte"),
};
