import { INK, type Ink } from '../picture/palette.js';

/** For people's rats, in order of standing. Their numbers tell them apart as well. */
const COATS = [INK.route, INK.sky, INK.ginger, INK.lime, INK.lilac];

/** With more, the rats are a pile. */
export const MOST_PICTURED = COATS.length;

/** The bot's own rat is white, wherever it stands. */
export function coatOf({ isRat }: { readonly isRat?: boolean }, index: number): Ink {
  return isRat ? INK.white : (COATS[index] ?? INK.fur);
}
