/** The folders that paths are shown relative to. The session keeps them current. */
export const anchors: { home: string; start: string } = $state({ home: "", start: "" });

const SEPARATOR = /[\\/]/;

/** The part of `path` below `folder`: empty for the folder itself, null if it lies elsewhere. */
export function below(folder: string, path: string): string | null {
  if (!folder || !path.startsWith(folder)) return null;
  const rest = path.slice(folder.length);
  return rest === "" || SEPARATOR.test(rest[0]) ? rest.slice(1) : null;
}

/** With `~` for the home folder. */
export function homePath(path: string): string {
  return below(anchors.home, path) === null ? path : `~${path.slice(anchors.home.length)}`;
}

/** Relative to the start folder if it lies there, else like `homePath`. */
export function shortPath(path: string): string {
  return (anchors.start !== anchors.home && below(anchors.start, path)) || homePath(path);
}

export function fileName(path: string): string {
  return path.split(SEPARATOR).findLast(Boolean) ?? path;
}
