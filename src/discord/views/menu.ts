import { ComponentType } from 'discord.js';
import type { Menu, Row } from '../wire/view.js';
import { type ButtonId, makeButtonId } from './button-id.js';

/**
 * A menu of up to 25 options, which fills a row. Choosing one is a press: its id finds a handler as
 * a button's does, and the option's value is the press's `text`.
 */
export function menuRow(
  id: ButtonId,
  menu: Pick<Menu, 'options' | 'placeholder' | 'disabled'>,
): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: makeButtonId(id), ...menu }],
  };
}
