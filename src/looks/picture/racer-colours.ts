interface RacerColour {
  readonly colour: number;
  /** Worn in the picture, once there are more rats than colours that are easy to tell apart. */
  readonly letter?: string;
  /** Stands for this rat in a message. */
  readonly mark: string;
}

const PLAIN = [
  ['🔴', 0xf5484f],
  ['🔵', 0x4aa8ff],
  ['🟡', 0xffdc3d],
  ['🟢', 0x63cf4a],
  ['🟣', 0xb47cf5],
  ['🟠', 0xff9326],
  ['🟤', 0xa9694a],
  ['🩷', 0xffa3d1],
] as const;

const LETTERED = [
  ['🟥', 0xc92a4b],
  ['🟦', 0x7fe3f0],
  ['🟨', 0xfff2a1],
  ['🟩', 0x2aa876],
  ['🟪', 0xe055d8],
  ['🟧', 0xffbb80],
  ['🟫', 0xcfa070],
  ['🟥', 0xff7d73],
  ['🟦', 0x3f6df2],
  ['🟨', 0xc9b21e],
  ['🟩', 0xb8f06e],
  ['🟪', 0xd9c2ff],
  ['🟧', 0xe0621b],
  ['🟫', 0x8a7340],
  ['🟦', 0xb0ccff],
  ['🟩', 0x9df5c8],
  ['🟪', 0x8a4fd1],
] as const;

/** For the racers, by seat. The bot's own rat is white. */
export const RACER_COLOURS: readonly RacerColour[] = [
  ...PLAIN.map(([mark, colour]) => ({ colour, mark })),
  ...LETTERED.map(([square, colour], index) => {
    const letter = 'abcdefhkmnrstuvxz'.charAt(index);
    return { colour, letter, mark: square + letter };
  }),
];
