import { Problem } from '../../engine/phrase.js';
import { MAX_MEGAPIXELS, MAX_PICTURE_BYTES, pictureTooBig } from './format.js';
import { CHANNELS, flatten, type Pixels } from './pixels.js';

/** This leaves over five pixels a tile in the biggest maze. */
const PIXELS_TO_READ = 2_100_000;
const LOADERS = ['Png', 'Jpeg', 'Webp', 'Nsgif'].map((name) => `VipsForeignLoad${name}Buffer`);

let loading: ReturnType<typeof loadSharp> | undefined;

/** It is big, so it waits for its first use. It can crash in a worker thread. */
async function loadSharp() {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.concurrency(1);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: LOADERS });
  return sharp;
}

function decoder() {
  loading ??= loadSharp();
  return loading;
}

/** It gives the first frame, opaque, the right way up, and shrunk if need be. */
export async function decodePicture(
  bytes: Uint8Array,
  mostPixels = PIXELS_TO_READ,
): Promise<Pixels | Problem> {
  if (bytes.length > MAX_PICTURE_BYTES) return pictureTooBig();
  const sharp = await decoder();
  try {
    const header = await sharp(bytes, { limitInputPixels: false }).metadata();
    const size = header.autoOrient;
    const [count, limitInputPixels] = [size.width * size.height, MAX_MEGAPIXELS * 1e6];
    if (count > limitInputPixels) {
      return new Problem('picture-too-many-pixels', { ...size, most: MAX_MEGAPIXELS });
    }
    const scale = Math.min(1, Math.sqrt(mostPixels / count));
    const shrunk = (side: number) => Math.max(1, Math.floor(side * scale));
    const { data, info } = await sharp(bytes, {
      limitInputPixels,
      autoOrient: true,
      failOn: 'error',
    })
      .resize(shrunk(size.width), shrunk(size.height), { fit: 'fill' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const pixels = { width: info.width, height: info.height, data };
    if (header.hasAlpha) flatten(pixels);
    return pixels;
  } catch {
    return new Problem('picture-damaged');
  }
}

export async function encodePng({ width, height, data }: Pixels): Promise<Uint8Array> {
  const sharp = await decoder();
  const raw = { width, height, channels: CHANNELS } as const;
  return sharp(data, { raw }).removeAlpha().png({ compressionLevel: 3 }).toBuffer();
}
