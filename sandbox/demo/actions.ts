import type { Interaction } from '../discord/interaction.js';
import type { LoopbackDiscord } from '../discord/loopback.js';
import type { Upload } from '../discord/messages.js';
import type { Actor } from '../discord/world.js';
import { isOnMessages, optionOf, readOptions, slashCommand } from './commands.js';
import { HttpError } from './http-error.js';
import type { Action, Outcome } from './protocol.js';
import { modalView } from './views.js';
import { visibleMessage } from './visibility.js';

const ANSWER = { choices: 8, modal: 9 } as const;

/** Does in the loopback Discord what a visitor does in the page. */
export class Actions {
  readonly #modalOpeners = new Map<string, Interaction>();

  constructor(private readonly discord: LoopbackDiscord) {}

  async perform(actor: Actor, action: Action, file?: Upload): Promise<Outcome> {
    if (action.kind === 'say') return this.#say(actor, action.content, file);
    const interaction = this.#interact(actor, action, file);
    const answer = await interaction.answered;
    if (!answer) return { kind: 'failed', reason: 'This interaction failed' };
    if (answer.type === ANSWER.choices) return { kind: 'choices', choices: answer.data.choices };
    if (answer.type !== ANSWER.modal) return { kind: 'done' };
    this.#modalOpeners.set(interaction.id, interaction);
    return { kind: 'modal', modal: modalView(interaction.id, answer.data) };
  }

  #say(actor: Actor, content: string, file?: Upload): Outcome {
    if (!content.trim() && !file) throw new HttpError(400, 'A message needs text or a file.');
    this.discord.say(actor, content, file ? [file] : []);
    return { kind: 'done' };
  }

  #interact(actor: Actor, action: Exclude<Action, { kind: 'say' }>, file?: Upload): Interaction {
    const { discord } = this;
    const { messages, application } = discord;
    switch (action.kind) {
      case 'command': {
        const command = slashCommand(application.commands, actor, action.name);
        const options = readOptions(command, action.options, file && messages.upload(file));
        return discord.command(actor, command.name, options);
      }
      case 'autocomplete': {
        const command = slashCommand(application.commands, actor, action.name);
        const { name, autocomplete } = optionOf(command, action.focused);
        if (!autocomplete) throw new HttpError(400, `"${name}" has no autocomplete.`);
        return discord.autocomplete(actor, command.name, { [name]: action.text }, name);
      }
      case 'messageCommand': {
        const target = visibleMessage(messages, actor, action.messageId);
        if (!isOnMessages(application.commands, action.name)) {
          throw new HttpError(400, `There is no message command "${action.name}".`);
        }
        return discord.messageCommand(actor, action.name, target);
      }
      case 'press': {
        // The button may have gone since the page drew it. Discord passes such a press on too.
        const message = visibleMessage(messages, actor, action.messageId);
        return discord.press(actor, message, action.customId, action.value);
      }
      case 'submit':
        return discord.submit(this.#takeOpener(actor, action.modalId), action.values);
    }
  }

  #takeOpener({ user }: Actor, modalId: string): Interaction {
    const opener = this.#modalOpeners.get(modalId);
    if (opener?.cause.actor.user.id !== user.id) throw new HttpError(404, 'That form has closed.');
    this.#modalOpeners.delete(modalId);
    return opener;
  }
}
