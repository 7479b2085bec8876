import type { APIMessage, RESTPostAPIInteractionCallbackWithResponseResult } from 'discord.js';
import { parseJson } from '../wire/outcome.js';
import { fileIdsOf, type View } from '../wire/view.js';

type Response = APIMessage | RESTPostAPIInteractionCallbackWithResponseResult;

/** The files on one board. A press names them too, but it may be from before the last write. */
export class BoardFiles {
  #ids?: readonly string[];

  listedIn(view: View): View {
    return view.keepsFiles ? { ...view, fileIds: this.#ids } : view;
  }

  /** `response` is what Discord answered, if it took the write. */
  wrote(view: View, response?: string): void {
    if (response === undefined) this.#ids = undefined;
    else if (view.picture) this.#ids = fileIdsOf(messageIn(parseJson<Response>(response)));
    else if (!view.keepsFiles) this.#ids = [];
  }
}

function messageIn(response?: Response): APIMessage | undefined {
  return response && 'id' in response ? response : response?.resource?.message;
}
