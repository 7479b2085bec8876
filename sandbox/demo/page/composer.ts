import { byId } from './dom.js';
import { readDraft } from './draft.js';
import { interact, notice } from './interact.js';
import { Picker } from './picker.js';

/** The message box, with its picker and its one file. */
export class Composer {
  readonly box = byId('draft', HTMLTextAreaElement);
  readonly #fileInput = byId('file', HTMLInputElement);
  readonly #chosenFile = byId('chosen-file', HTMLButtonElement);
  readonly #picker = new Picker(byId('picker', HTMLElement), this.box, (suggestion) => {
    this.#write(suggestion.line);
    if (suggestion.asksForFile) this.#fileInput.click();
  });
  #file?: File;

  constructor() {
    this.box.oninput = () => this.#onEdit();
    this.box.onkeydown = (event) => this.#onKey(event);
    this.#fileInput.onchange = () => this.#onFileChosen();
    this.#chosenFile.onclick = () => {
      this.#hold(undefined);
      this.box.focus();
    };
    byId('attach', HTMLButtonElement).onclick = () => this.#fileInput.click();
    byId('composer', HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.#send();
    };
  }

  /** As in Discord, a command that is tapped waits in the box for its options. */
  begin(command: string): void {
    this.box.focus();
    this.#write(`/${command} `);
  }

  #onEdit(): void {
    notice.textContent = '';
    this.box.rows = this.box.value.split('\n').length;
    void this.#picker.refresh();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (this.#picker.take(event)) {
      event.preventDefault();
    } else if (event.key === 'Enter' && !event.shiftKey && !this.#isInCodeBlock()) {
      event.preventDefault();
      void this.#send();
    }
  }

  #isInCodeBlock(): boolean {
    const beforeCaret = this.box.value.slice(0, this.box.selectionStart);
    return beforeCaret.split('```').length % 2 === 0;
  }

  #onFileChosen(): void {
    const [file] = this.#fileInput.files ?? [];
    if (!file) return;
    this.#hold(file);
    // Otherwise choosing the same file again would be no change.
    this.#fileInput.value = '';
    this.box.focus();
    const endsInOption = /^\/.*:$/s.test(this.box.value);
    if (endsInOption) this.#write(`${this.box.value}${file.name} `);
  }

  async #send(): Promise<void> {
    const text = this.box.value;
    const file = this.#file;
    if (!text.trim() && !file) return;
    const action = readDraft(text, file !== undefined);
    this.#picker.close();
    if (typeof action === 'string') {
      notice.textContent = action;
      return;
    }
    this.#write('');
    this.#hold(undefined);
    const isSent = await interact(action, { file });
    if (isSent || this.box.value) return;
    this.box.value = text;
    this.#hold(file);
  }

  #write(text: string): void {
    this.box.value = text;
    this.#onEdit();
  }

  #hold(file: File | undefined): void {
    this.#file = file;
    this.#chosenFile.hidden = !file;
    this.#chosenFile.textContent = file?.name ?? '';
    this.#chosenFile.ariaLabel = file ? `Remove ${file.name}` : null;
  }
}
