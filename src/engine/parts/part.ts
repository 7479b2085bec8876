import type { Tile } from '../maze/maze.js';
import type { Problem } from '../phrase.js';
import type { Group } from '../rules/group.js';
import type { Turn } from '../rules/turn.js';

/** One kind of thing in a puzzle, with its rule. */
export interface Part<Name extends string, Kind extends string = Name> {
  readonly name: Name;
  readonly pieces: Readonly<Record<Kind, PieceRules>>;
  /** The events that it causes which a board reports. */
  readonly news: readonly string[];
  /** Those that are too common for that, though the rat gives them as reasons. */
  readonly routine?: readonly string[];
  /** Why the pieces that someone drew don't go together. */
  check?(drawn: Drawn<Kind>): Problem | undefined;
}

interface Drawn<Kind> {
  count(kind: Kind): number;
  /** As it was drawn, and ready to go in a sentence. */
  letter(kind: Kind): string;
}

/** How one kind of piece behaves. `own` is all the pieces of that kind, as they now stand. */
export interface PieceRules {
  readonly glyph: string;
  readonly most?: number;
  /** It can move or vanish, so a position says where it is. That needs a `most`. */
  readonly isLoose?: boolean;
  /** The rat is caught if it shares a tile with one, which is the event `caught-by-KIND`. */
  readonly catches?: boolean;
  /** While one is left, an exit is plain floor. Coming onto it is `exit-barred-by-KIND`. */
  readonly barsExit?: boolean;
  /** The hasty player heads for it. */
  readonly isSought?: boolean;
  /** Each of them leads to the others, whatever walls are between. */
  readonly isLinked?: boolean;
  /** A dash is safe with it about, as nothing happens until the rat is on it. */
  readonly allowsDash?: boolean;

  /** Whether it keeps a mover off its tile. A mover is `rat`, or a kind of piece. */
  blocks?(mover: string, turn: Turn): boolean;
  /** The rat walks into one that blocks it. Says whether it made room. */
  giveWay?(turn: Turn, own: Group, tile: Tile): boolean;
  /** The rat has come onto one. */
  onArrival?(turn: Turn, own: Group): void;
  /** Another piece has come onto one. */
  onEntry?(turn: Turn, own: Group, mover: Group, tile: Tile): void;
  /** The rat has moved or waited. A puzzle with such a piece offers `Wait`. */
  afterMove?(turn: Turn, own: Group): void;
  /** For a piece that is not loose: whether it has become plain floor. */
  isGone?(turn: Turn): boolean;
}
