import type { LookName } from '../looks/index.js';

/** What a server's managers have chosen. */
export interface Settings {
  /** For those who have not chosen a look themselves. */
  readonly look: LookName | null;
  /** Of its public boards. */
  readonly language: string | null;
  readonly hasRecap: boolean;
}

export const DEFAULT_SETTINGS: Settings = { look: null, language: null, hasRecap: true };
