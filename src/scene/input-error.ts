/** A fault in what the user supplied. Its message is meant for them, and needs no stack trace. */
export class InputError extends Error {}
