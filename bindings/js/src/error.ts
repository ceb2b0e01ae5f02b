export type ErrorCode =
  | 'argument' // A value is out of range, or names something that does not exist.
  | 'memory'
  | 'file' // A file is missing, or could not be fetched.
  | 'format' // A file's content is broken.
  | 'unsupported'
  | 'limit'
  | 'shader'
  | 'gl'
  | 'state'; // Something was used after it was destroyed, or before twotri had loaded.

/** What twotri throws. A call that fails has changed nothing. */
export class TwotriError extends Error {
  override readonly name = 'TwotriError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
  }
}
