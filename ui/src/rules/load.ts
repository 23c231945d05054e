import type { BoardColumn } from "../bindings/BoardColumn";
import type { BoardMemories } from "../bindings/BoardMemories";
import type { BoardOutline } from "../bindings/BoardOutline";
import { call } from "../lib/call";
import { laneOf, memoryLane, type Lane } from "./items";

/** Gives a function that reads the board. Files that have not changed are not sent again. */
export function boardLoader(): () => Promise<Lane[]> {
  let latest = new Map<string, BoardOutline>();
  return async () => {
    const known = latest;
    const [columns, memories] = await Promise.all([
      call<BoardColumn[]>("board_columns", { known: [...known.keys()] }),
      call<BoardMemories>("board_memories"),
    ]);
    latest = new Map();
    for (const file of columns.flatMap((column) => column.files)) {
      file.outline ??= known.get(file.hash ?? "") ?? null;
      if (file.hash && file.outline) latest.set(file.hash, file.outline);
    }
    return [...columns.map(laneOf), memoryLane(memories)];
  };
}
