import { errorText } from "../lib/call";

export interface ToastOptions {
  tone?: "neutral" | "success" | "warning" | "danger";
  action?: { label: string; run: () => unknown };
}

export interface Toast extends ToastOptions {
  text: string;
}

const MOST_SHOWN = 3;

class Toasts {
  shown: Toast[] = $state.raw([]);

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }
}

export const toasts = new Toasts();

export function toast(text: string, options: ToastOptions = {}): void {
  const added = { text, ...options };
  toasts.shown = [...toasts.shown.filter((other) => other.text !== text), added].slice(-MOST_SHOWN);
  // An error stays until it is dismissed.
  if (options.tone === "danger") return;
  setTimeout(() => toasts.dismiss(added), options.action ? 12_000 : 5_000);
}

export function toastError(error: unknown): void {
  toast(errorText(error), { tone: "danger" });
}
