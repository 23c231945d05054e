export const PROJECT_SCREENS = ["loads", "rules", "memory", "checks", "history"] as const;

export type ProjectScreen = (typeof PROJECT_SCREENS)[number];
export type Screen = ProjectScreen | "overview" | "repeats" | "settings";

export const SCREEN_KEYS: Record<Screen, string> = {
  loads: "Mod+1",
  rules: "Mod+2",
  memory: "Mod+3",
  checks: "Mod+4",
  history: "Mod+5",
  overview: "Mod+6",
  repeats: "Mod+7",
  settings: "Mod+,",
};

export interface Place {
  path: string;
  /** From 1. */
  line?: number;
}

class Navigation {
  screen: Screen = $state("loads");
  /** What the screen should select and scroll to. A new object on every request. */
  target: Place | null = $state.raw(null);
  /** The file that is open in the editor. A new object on every request. */
  file: Place | null = $state.raw(null);
  paletteOpen: boolean = $state(false);
  whatIfOpen: boolean = $state(false);

  get inProject(): boolean {
    return (PROJECT_SCREENS as readonly string[]).includes(this.screen);
  }

  show(screen: Screen, target: Place | null = null): void {
    this.screen = screen;
    this.target = target;
  }

  showWhatIf(): void {
    this.show("loads");
    this.whatIfOpen = true;
  }

  edit(path: string, line?: number | null): void {
    this.file = { path, line: line ?? undefined };
  }
}

export const navigation = new Navigation();
