import { ButtonStyle } from 'discord.js';
import { cupPhaseOf } from '../../domain/races/cup.js';
import type { Field } from '../../domain/races/field.js';
import { phaseOf } from '../../domain/races/race.js';
import { canReopen } from '../../sessions/races/controls.js';
import type { Say } from '../../words/say.js';
import { buttonsFor, gap, row } from '../views/parts.js';
import type { Row } from '../wire/view.js';

/** What takes a tap back never lies where that tap was, so a double tap doesn't undo itself. */
export function raceRows(field: Field, now: number, say: Say): Row[] {
  const { race } = field;
  const button = buttonsFor('race', race.id);
  const join = button('join', say('button-join'), ButtonStyle.Primary);
  const seating = row(join, button('leave', say('button-leave')));
  const mine = button('mine', say('button-my-board'));
  const boards = row(join, mine);
  const [phase, cupPhase] = [phaseOf(race, now), cupPhaseOf(race, now)];
  const cancel = button(
    'cancel',
    say(cupPhase && hasRun(field) ? 'button-end-cup' : 'button-cancel'),
  );

  if (phase === 'lobby') {
    return [seating, row(button('start', say('button-start'), ButtonStyle.Success), cancel)];
  }
  if (phase === 'countdown')
    return [boards, row(gap(1), gap(2), button('wait', say('button-not-yet')))];
  if (phase === 'running') return [boards];
  if (cupPhase === 'followed') return [row(mine)];
  if (cupPhase === 'between') {
    return [seating, row(button('next', say('button-next-round'), ButtonStyle.Success), cancel)];
  }
  const buttons = [
    ...(canReopen(field, now) ? [button('reopen', say('button-reopen'))] : []),
    ...(hasRun(field) ? [button('rematch', say('button-rematch'), ButtonStyle.Primary)] : []),
  ];
  return buttons.map((each) => row(each));
}

/** It, or an earlier round of its cup. */
function hasRun({ race }: Field): boolean {
  return race.startsAt !== null || (race.round?.number ?? 1) > 1;
}
