/** An answer other than success, as Discord's REST API gives it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export const unauthorized = () => new ApiError(401, 0, '401: Unauthorized');
export const notFound = () => new ApiError(404, 0, '404: Not Found');
export const unknownChannel = () => new ApiError(404, 10003, 'Unknown Channel');
export const unknownMessage = () => new ApiError(404, 10008, 'Unknown Message');
export const unknownWebhook = () => new ApiError(404, 10015, 'Unknown Webhook');
export const unknownInteraction = () => new ApiError(404, 10062, 'Unknown interaction');
export const alreadyAnswered = () =>
  new ApiError(400, 40060, 'Interaction has already been acknowledged.');
export const tooManyFollowUps = () => new ApiError(400, 40094, 'Too many follow-up messages');
export const missingAccess = () => new ApiError(403, 50001, 'Missing Access');
export const emptyMessage = () => new ApiError(400, 50006, 'Cannot send an empty message');
export const missingPermissions = () => new ApiError(403, 50013, 'Missing Permissions');
export const expiredToken = () => new ApiError(401, 50027, 'Invalid Webhook Token');
export const invalidBody = (why: string) => new ApiError(400, 50035, `Invalid Form Body: ${why}`);
export const archivedThread = () => new ApiError(400, 50083, 'Thread is archived');
export const entryPointRemoved = () =>
  new ApiError(400, 50240, 'Cannot remove the Entry Point command');
