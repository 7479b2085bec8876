import { canGoOn, cupPhaseOf, isAbandoned } from '../../domain/races/cup.js';
import { type Field, isPresent, racerIn } from '../../domain/races/field.js';
import {
  HOST_MS,
  idleSince,
  lobbyTimes,
  phaseOf,
  type Race,
  started,
} from '../../domain/races/race.js';
import { Problem, phrase } from '../../engine/phrase.js';
import type { Caller } from '../caller.js';
import { type Denial, deny } from '../permission.js';

// What a host does to a race. Each of these can be taken back by another.

/** Undefined for a press that came too late to mean anything. */
export type Control = (field: Field, caller: Caller) => Race | Problem | undefined;

export const start: Control = (field, caller) => {
  if (phaseOf(field.race, caller.at) !== 'lobby') return undefined;
  return denyStarting(field, caller) ?? started(field.race, caller.at, seatOf(field, caller));
};

/** Takes back `Start` or `Next round`, and leaves a lobby. */
export const postpone: Control = (field, caller) => {
  const { race } = field;
  if (phaseOf(race, caller.at) !== 'countdown') return undefined;
  const isStarter = race.starterSeat !== null && race.starterSeat === seatOf(field, caller);
  const denial = isStarter ? undefined : denyControl(race, caller, caller.at);
  return denial ?? { ...race, ...lobbyTimes(caller.at) };
};

/** Cancels a lobby, or ends a cup between its rounds. */
export const cancel: Control = ({ race }, caller) => {
  if (phaseOf(race, caller.at) !== 'lobby' && cupPhaseOf(race, caller.at) !== 'between') {
    return undefined;
  }
  return denyControl(race, caller) ?? { ...race, isCancelled: true };
};

export const reopen: Control = (field, caller) => {
  if (!canReopen(field, caller.at)) return undefined;
  return denyControl(field.race, caller) ?? { ...field.race, isCancelled: false };
};

/** Until it would have lapsed, or another race takes its channel. */
export function canReopen(field: Field, now: number): boolean {
  const { race } = field;
  const hasChannel = race.session !== null || (race.isPersonal && race.guildId !== null);
  const isStopped = race.isCancelled && !race.isFollowed && !isAbandoned(field, now);
  return isStopped && hasChannel && race.ownerId !== null && canGoOn(race, now);
}

/** The one rule for `Start` and `Next round`. */
export function denyStarting(field: Field, caller: Caller): Problem | undefined {
  const { race, racers } = field;
  if (!racers.some(isPresent)) return new Problem('race-is-empty');
  const denial = denyControl(race, caller);
  if (!denial || seatOf(field, caller) === null) return denial;
  const opensAt = idleSince(race) + HOST_MS;
  if (race.ownerId === null || caller.at >= opensAt) return undefined;
  const instead = phrase('race-anyone-starts-later', { time: Math.ceil(opensAt / 1000) });
  return new Problem(denial.code, { ...denial.args, instead });
}

export function seatOf(field: Field, caller: Caller): number | null {
  const racer = racerIn(field, caller.id);
  return racer && isPresent(racer) ? racer.seat : null;
}

function denyControl(race: Race, caller: Caller, activeAt = idleSince(race)): Denial | undefined {
  return deny(caller, 'control-race', { ...race, activeAt });
}
