/** A refusal by the command. Its message is in the user's language, and needs no stack trace. */
export class CommandError extends Error {}
