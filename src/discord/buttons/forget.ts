import type { PressHandlers } from '../request.js';
import { erasedView } from '../views/forget-views.js';
import { showPage } from './show-page.js';

export const FORGET_BUTTONS: PressHandlers = {
  erase: async (press) =>
    showPage(press, erasedView(await press.services.forget(press.caller), press.say)),
};
