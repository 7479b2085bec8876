import {
  ApiError,
  notFound,
  unauthorized,
  unknownInteraction,
  unknownWebhook,
} from './api-error.js';
import type { Application } from './application.js';
import type { Channels } from './channels.js';
import { type ApiRequest, type ApiResponse, rateLimited } from './http.js';
import type { Interaction } from './interaction.js';
import type { Messages } from './messages.js';
import { messagePayload } from './payloads.js';
import type { RateLimiter } from './rate-limiter.js';
import { callbackBody, commandsBody, messageBody, validate } from './schemas.js';

interface Discord {
  readonly application: Application;
  readonly messages: Messages;
  readonly channels: Channels;
  readonly rateLimiter: RateLimiter;
  readonly gateway: { readonly url: string };
  /** By token. */
  readonly interactions: ReadonlyMap<string, Interaction>;
}

const ok = (body: object): ApiResponse => ({ status: 200, body });
const NO_CONTENT: ApiResponse = { status: 204 };

export function serveRest(discord: Discord, request: ApiRequest): ApiResponse {
  if (request.kind === 'bot') return orError(() => serveBot(discord, request));
  if (request.kind === 'callback') return orError(() => serveCallback(discord, request));
  if (request.kind === 'download') return orError(() => serveDownload(discord, request));
  if (request.path[0] === 'channels') return orError(() => serveChannel(discord, request));
  const { headers, retryAfter } = discord.rateLimiter.take(request.path[2] ?? '');
  if (retryAfter) return rateLimited(retryAfter, headers);
  return { headers, ...orError(() => serveWebhook(discord, request)) };
}

function orError(serve: () => ApiResponse): ApiResponse {
  try {
    return serve();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { status: error.status, body: { code: error.code, message: error.message } };
  }
}

function serveBot({ application, gateway }: Discord, request: ApiRequest): ApiResponse {
  if (request.authorization !== `Bot ${application.token}`) throw unauthorized();
  switch (`${request.method} ${request.path.join('/')}`) {
    case 'GET gateway/bot':
      return ok({
        url: gateway.url,
        shards: application.recommendedShards,
        session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
      });
    case 'GET applications/@me':
      return ok(application.payload());
    case `GET applications/${application.id}/commands`:
      return ok(application.commands);
    case `PUT applications/${application.id}/commands`:
      return ok(application.replaceCommands(validate(commandsBody, request.body)));
    default:
      throw notFound();
  }
}

function serveChannel({ application, channels }: Discord, request: ApiRequest): ApiResponse {
  if (request.authorization !== `Bot ${application.token}`) throw unauthorized();
  const { retryAfter } = channels.rateLimiter.take(application.token);
  return retryAfter ? rateLimited(retryAfter) : ok(channels.serve(request));
}

function serveCallback({ interactions }: Discord, request: ApiRequest): ApiResponse {
  const [, id, token = ''] = request.path;
  const interaction = interactions.get(token);
  if (!interaction || interaction.id !== id) throw unknownInteraction();
  const answer = validate(callbackBody, request.body);
  interaction.callBack(answer, request.files);
  if (request.query.get('with_response') !== 'true') return NO_CONTENT;
  const { original } = interaction;
  return ok({
    interaction: {
      id,
      response_message_id: original?.id,
      response_message_loading: original?.loading,
      response_message_ephemeral: original?.isPrivate,
    },
    resource: { type: answer.type, message: original && messagePayload(original) },
  });
}

function serveWebhook(discord: Discord, request: ApiRequest): ApiResponse {
  const [, applicationId, token = '', , reference = ''] = request.path;
  const interaction = discord.interactions.get(token);
  if (!interaction || applicationId !== discord.application.id) throw unknownWebhook();
  const write = () => ({ body: validate(messageBody, request.body), files: request.files });
  if (request.kind === 'follow-up') return ok(messagePayload(interaction.followUp(write())));

  const message = interaction.message(reference);
  if (request.kind === 'edit') discord.messages.edit(message, write());
  if (request.kind === 'delete') discord.messages.delete(message);
  return message.deleted ? NO_CONTENT : ok(messagePayload(message));
}

function serveDownload({ messages }: Discord, request: ApiRequest): ApiResponse {
  const attachment = messages.attachment(request.path[1] ?? '');
  if (!attachment) throw notFound();
  return ok(attachment.bytes);
}
