type UnreadableCode =
  "empty" | "too_large" | "too_long" | "hwp" | "not_pdf" | "encrypted" | "damaged" | "no_text" | "not_a_notice";

/** A file that cannot become a notice. The message says what to do about it. */
export class UnreadableNotice extends Error {
  override name = "UnreadableNotice";
  readonly code: UnreadableCode;

  constructor(code: UnreadableCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
