import type { FeedEvent } from '../protocol.js';
import { follow } from './api.js';
import { pressArrowButton } from './arrow-keys.js';
import { Composer } from './composer.js';
import { byId } from './dom.js';
import { interact, notice } from './interact.js';
import { openMenu } from './menu.js';
import { keepTimesFresh, onCommandLink, onMessageLink } from './references.js';
import { holdEndInView } from './scrolling.js';
import { switcher } from './switcher.js';
import { jumpTo, removeMessage, showHistory, showMessage } from './timeline.js';
import { cast, type Seat, takeSeat, visit } from './visit.js';

const composer = new Composer();
const messages = byId('messages', HTMLElement);
const markMember = switcher(byId('members', HTMLElement), cast.members, (member) => {
  void enter({ member });
});
const markChannel = switcher(byId('channels', HTMLElement), cast.channels, (channel) => {
  void enter({ channel });
});
const languageButton = byId('language', HTMLButtonElement);
languageButton.onclick = () => {
  const items = cast.languages.map((language) => ({
    label: language.name,
    choose: () => enter({ language }),
  }));
  openMenu(languageButton, 'Language', items);
};

/** Settles once the channel's history is on the screen. */
function enter(change: Partial<Seat> = {}): Promise<void> {
  takeSeat(change);
  const { channel, member, language } = visit;
  languageButton.ariaLabel = `Language: ${language.name}`;
  byId('language-name', HTMLElement).textContent = language.name;
  markChannel(channel);
  markMember(member);
  byId('channel-name', HTMLElement).textContent = `#${channel.name}`;
  composer.box.placeholder = `Message #${channel.name}`;
  messages.ariaBusy = 'true';
  showHistory([]);
  return new Promise((resolve) => {
    follow((event) => {
      apply(event);
      if (event.kind === 'history') resolve();
    });
  });
}

function apply(event: FeedEvent): void {
  if (event.kind === 'commands') visit.commands = event.commands;
  if (event.kind === 'message') showMessage(event.message);
  if (event.kind === 'deleted') removeMessage(event.id);
  if (event.kind === 'history') {
    showHistory(event.messages);
    messages.ariaBusy = 'false';
    notice.textContent = '';
  }
}

onMessageLink(async (channelId, messageId) => {
  const channel = cast.channels.find(({ id }) => id === channelId);
  if (channel && channel !== visit.channel) await enter({ channel });
  if (!jumpTo(messageId)) notice.textContent = 'That message is gone, or not yours to see.';
});

onCommandLink((name) => composer.begin(name));

for (const starter of document.querySelectorAll<HTMLElement>('[data-command]')) {
  const name = starter.dataset.command ?? '';
  starter.onclick = () => interact({ kind: 'command', name, options: {} });
}

document.addEventListener('keydown', pressArrowButton);
holdEndInView();
keepTimesFresh();
await enter();
