/** The ids of a board's latest presses, oldest first. It is text, so that a save need not join it. */
export type Presses = string;

export const NO_PRESSES: Presses = '';

/** Some sixteen ids. */
const LONGEST = 320;

export function withPress(presses: Presses, id: string): Presses {
  const all = presses ? `${presses} ${id}` : id;
  return all.length > LONGEST ? all.slice(all.indexOf(' ') + 1) : all;
}

export function hasPress(presses: Presses, id: string): boolean {
  return presses.includes(id) && presses.split(' ').includes(id);
}

/** Discord's ids rise with time, so none at all counts as the earliest. */
export function lastPress(presses = NO_PRESSES): string {
  return presses.slice(presses.lastIndexOf(' ') + 1) || '0';
}
