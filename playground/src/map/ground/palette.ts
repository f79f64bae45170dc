// The colours of the ground, which a canvas must have as numbers. They come from styles/theme.css.
import { computed } from "@preact/signals";

import { heatLevels, tints } from "../../search/outcome";
import { theme } from "../../state/settings";

type Colour = [red: number, green: number, blue: number];

/** A cell's look is `wallLook`, or else the level of its cost. */
export const costLevels = 16;
export const wallLook = costLevels;
export const looks = costLevels + 1;

export interface Palette {
  /** As pixels of `ImageData`, at `tint * looks + look`. */
  pixels: Uint32Array;
  free: string;
  lines: string;
  ink: string;
  walker: string;
  stuck: string;
}

/** The colours that are mixed are written as #rrggbb, which the build may shorten to #rgb. */
function colourOf(css: string): Colour {
  const digits = css.slice(1).match(css.length === 4 ? /./g : /../g) ?? [];
  return digits.map((part) => parseInt(part.padEnd(2, part), 16)) as Colour;
}

function mixed(a: Colour, b: Colour, share: number): Colour {
  return a.map((part, i) => part + ((b[i] ?? 0) - part) * share) as Colour;
}

function pixelOf(colour: Colour): number {
  return new Uint32Array(new Uint8ClampedArray([...colour, 255]).buffer)[0] ?? 0;
}

export function cssOf(pixel: number): string {
  return `rgb(${new Uint8Array(new Uint32Array([pixel]).buffer, 0, 3).join()})`;
}

function readPalette(style: CSSStyleDeclaration): Palette {
  const css = (name: string): string => style.getPropertyValue(`--${name}`);
  const colour = (name: string): Colour => colourOf(css(name));
  const tinted = (ground: Colour, tint: number): Colour => {
    if (tint === tints.zone) return mixed(ground, colour("zone"), 0.4);
    if (tint === tints.margin) return mixed(ground, colour("wall"), 0.2);
    if (tint === tints.reachable) return mixed(ground, colour("reachable"), 0.6);
    if (tint < tints.heat) return ground;
    return mixed(
      ground,
      mixed(colour("near"), colour("far"), (tint - tints.heat) / (heatLevels - 1)),
      0.55,
    );
  };
  const pixels = new Uint32Array((tints.heat + heatLevels) * looks).map((_, i) => {
    const [tint, look] = [Math.floor(i / looks), i % looks];
    if (look === wallLook) return pixelOf(colour("wall"));
    return pixelOf(tinted(mixed(colour("free"), colour("dear"), look / (costLevels - 1)), tint));
  });
  return {
    pixels,
    free: css("free"),
    lines: css("lines"),
    ink: css("muted"),
    walker: css("route"),
    stuck: css("blame"),
  };
}

export const palette = computed(() => {
  // The theme's colours are read off an element of their own, since the page may not have them yet.
  const sample = document.head.appendChild(document.createElement("meta"));
  sample.dataset.theme = theme.value;
  const read = readPalette(getComputedStyle(sample));
  sample.remove();
  return read;
});
