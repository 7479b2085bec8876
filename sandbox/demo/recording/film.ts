import { decode } from 'fast-png';
import { GifWriter } from 'omggif';
import type { Page } from 'playwright-core';
import { Palette } from './palette.js';

const GIF_COLOURS = 256;
const UNCHANGED = GIF_COLOURS - 1;
const KEEP_PREVIOUS_FRAME = 1;
const LOOP_FOR_EVER = 0;
const ROLLING_MS = 250;

/** Stop motion: each shot says how long it lasts, so a slow machine makes the same film. */
export class Film {
  readonly #shots: { pixels: Uint32Array; ms: number }[] = [];

  constructor(
    private readonly page: Page,
    private readonly size: { width: number; height: number },
  ) {}

  async shoot(ms: number): Promise<void> {
    const { data, channels } = decode(await this.page.screenshot());
    const bytes = Buffer.from(data);
    const pixels = Uint32Array.from({ length: bytes.length / channels }, (_, pixel) =>
      bytes.readUIntBE(pixel * channels, 3),
    );
    this.#shots.push({ pixels, ms });
  }

  /** Films an animation that the page is playing by itself, for this long. */
  async roll(ms: number): Promise<void> {
    for (let filmed = 0; filmed < ms; filmed += ROLLING_MS) {
      await Promise.all([this.shoot(ROLLING_MS), this.page.waitForTimeout(ROLLING_MS)]);
    }
  }

  toGif(): Uint8Array {
    const { width, height } = this.size;
    const pictures = this.#shots.map(({ pixels }) => pixels);
    const palette = new Palette(pictures, UNCHANGED);
    const table = Array.from({ length: GIF_COLOURS }, (_, index) => palette.colours[index] ?? 0);
    const bytes: number[] = [];
    const gif = new GifWriter(bytes, width, height, { palette: table, loop: LOOP_FOR_EVER });
    for (const [index, { pixels, ms }] of this.#shots.entries()) {
      const before = pictures[index - 1];
      const changes = Array.from(pixels, (colour, pixel) =>
        colour === before?.[pixel] ? UNCHANGED : palette.indexOf(colour),
      );
      gif.addFrame(0, 0, width, height, changes, {
        delay: Math.round(ms / 10),
        transparent: UNCHANGED,
        disposal: KEEP_PREVIOUS_FRAME,
      });
    }
    gif.end();
    return Uint8Array.from(bytes);
  }
}
