import type { Mode, ModeName } from '../domain/mode.js';

/** The columns of `games` that say why it is played. Those of other modes are null. */
export interface ModeRow {
  mode: ModeName;
  journey_world?: number | null;
  journey_level?: number | null;
  challenge_id?: string | null;
  moves_to_beat?: number | null;
  day?: number | null;
  race_id?: string | null;
  seat?: number | null;
}

type FieldOf<Name extends ModeName> = Exclude<keyof Extract<Mode, { name: Name }>, 'name'>;

/** For each mode, the column that holds each of its fields. */
const COLUMNS: { [Name in ModeName]: Record<FieldOf<Name>, keyof ModeRow> } = {
  session: {},
  journey: { world: 'journey_world', level: 'journey_level' },
  trial: {},
  challenge: { challengeId: 'challenge_id', toBeat: 'moves_to_beat' },
  daily: { day: 'day' },
  race: { raceId: 'race_id', seat: 'seat' },
};

const columnsOf = (name: ModeName) => Object.entries<keyof ModeRow>(COLUMNS[name]);

export function makeModeRow(mode: Mode): ModeRow {
  const values = columnsOf(mode.name).map(([field, column]) => [column, mode[field as keyof Mode]]);
  return { ...Object.fromEntries(values), mode: mode.name };
}

export function parseModeRow(row: ModeRow): Mode {
  const fields = columnsOf(row.mode).map(([field, column]) => [field, row[column]]);
  return { name: row.mode, ...Object.fromEntries(fields) };
}
