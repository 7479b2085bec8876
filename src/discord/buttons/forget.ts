import { prepareToLeaveCards } from '../challenges/cards.js';
import type { PressHandlers } from '../request.js';
import { erasedView } from '../views/forget-views.js';
import { showPage } from './show-page.js';

export const FORGET_BUTTONS: PressHandlers = {
  async erase(press) {
    const redrawCards = await prepareToLeaveCards(press);
    const remains = await press.services.forget(press.caller);
    const problem = await showPage(press, erasedView(remains, press.say));
    await redrawCards();
    return problem;
  },
};
