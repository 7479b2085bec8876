import { type APIMessage, RESTJSONErrorCodes } from 'discord.js';
import type { Trouble } from '../../domain/daily/channel.js';
import type { Log } from '../../log.js';
import type { Bulletin, Delivery } from '../../sessions/daily/channels.js';
import type { Names } from '../../sessions/names.js';
import { sayIn } from '../../words/languages.js';
import type { Metrics } from '../metrics.js';
import { namesIn } from '../names.js';
import { buttonIdsOf } from '../views/button-id.js';
import type { ChannelApi } from '../wire/channel-api.js';
import { type Failure, hasCode, type Outcome } from '../wire/outcome.js';
import type { View } from '../wire/view.js';
import { playButton } from './parts.js';
import { peopleIn, postView } from './recap-views.js';

/** By HTTP status. Any other refusal, such as that of the bot's token, is no fault of the channel. */
const TROUBLES: Record<number, Trouble> = { 400: 'refused', 403: 'forbidden', 404: 'gone' };

export interface Courier {
  readonly channelApi: ChannelApi;
  readonly names: Names;
  readonly metrics: Metrics;
  readonly log: Log;
}

/** Makes a server's post say what it should, posting it only if it is not up. */
export async function deliver(courier: Courier, bulletin: Bulletin): Promise<Delivery> {
  const { guildId, recap, progress, language } = bulletin;
  const nameOf = await namesIn(courier.names, guildId, peopleIn(recap, progress));
  const outcome = await write(
    courier.channelApi,
    bulletin,
    postView(recap, progress, nameOf, sayIn(language)),
  );
  if (outcome.kind === 'done') return { messageId: outcome.value.id, trouble: null };
  courier.metrics.discordErrors.inc({ code: outcome.code });
  courier.log.warn(
    { code: outcome.code, cause: outcome.message },
    "Discord did not take a daily's post",
  );
  return afterFailure(outcome, bulletin);
}

async function write(
  api: ChannelApi,
  bulletin: Bulletin,
  view: View,
): Promise<Outcome<APIMessage>> {
  const {
    channelId,
    messageId,
    isInDoubt,
    progress: { today },
  } = bulletin;
  if (messageId) return api.edit(channelId, messageId, view);
  // The nonce is soon forgotten, and the bot may have been down for longer.
  const history = isInDoubt ? await api.history(channelId) : undefined;
  if (history && history.kind !== 'done' && history.kind !== 'refused') return history;
  const button = playButton('', today.day).custom_id;
  const earlier =
    history?.kind === 'done' &&
    history.value.find((message) => buttonIdsOf(message).includes(button));
  if (earlier) return api.edit(channelId, earlier.id, view);
  return api.post(channelId, view, `${BigInt(channelId).toString(36)}-${today.day}`);
}

function afterFailure(failure: Failure, { messageId }: Bulletin): Delivery {
  // Whoever deleted today's post does not want another.
  if (hasCode(failure, RESTJSONErrorCodes.UnknownMessage))
    return { messageId: null, trouble: null };
  const trouble = failure.kind === 'refused' && TROUBLES[failure.status];
  return trouble ? { messageId, trouble } : undefined;
}
