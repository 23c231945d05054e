import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import mono from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2";

const FILES = { "Inter Variable": inter, "JetBrains Mono Variable": mono };

/** With the fonts at hand, the first screen is laid out once and no stand-in is searched for. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(
    Object.entries(FILES).map(async ([family, file]) => {
      const font = new FontFace(family, `url(${file})`, { weight: "100 900" });
      document.fonts.add(await font.load());
    }),
  );
}
