export type Decision = 'allow' | 'always' | 'deny';

export type RequestOutcome = 'answered' | 'cancelled' | 'expired';

interface RequestBase {
  readonly id: string;
  /** The tool call that waits for the answer. */
  readonly callId?: string;
  /** Milliseconds since the epoch. */
  readonly expiresAt?: number;
}

export interface Approval extends RequestBase {
  /** Why the agent asks. */
  readonly title?: string;
  readonly tool?: string;
  readonly command?: string;
  readonly directory?: string;
  /** A unified diff. Defaults to that of the tool call. */
  readonly diff?: string;
  readonly patterns?: readonly string[];
  /** Offers "always", and says what that would cover. */
  readonly always?: readonly string[];
  /** The backend passes a reason for denying on to the agent. */
  readonly acceptsReason?: boolean;
}

export interface QuestionOption {
  readonly label: string;
  /** Sent in place of the label. */
  readonly id?: string;
  readonly description?: string;
  readonly recommended?: boolean;
}

export interface Question {
  readonly text: string;
  readonly id?: string;
  /** A word or two that name the question. */
  readonly header?: string;
  readonly description?: string;
  /** Defaults to `single` with options, and to a textarea without. `confirm` has the user acknowledge a risk. */
  readonly type?: 'single' | 'multiple' | 'confirm' | 'text' | 'date' | 'directory' | 'number' | 'switch';
  readonly options?: readonly QuestionOption[];
  /** Adds an "Other" line to the options. */
  readonly allowCustom?: boolean;
  /** May be skipped. */
  readonly optional?: boolean;
  /** Masked, and never stored. */
  readonly secret?: boolean;
  readonly placeholder?: string;
  readonly min?: number;
  readonly max?: number;
}

export interface QuestionSet {
  readonly questions: readonly Question[];
  readonly title?: string;
  readonly description?: string;
  readonly submitLabel?: string;
}

export interface QuestionRequest extends RequestBase, QuestionSet {
  /** Where the receipt goes. Defaults to the last message. */
  readonly messageId?: string;
}

export interface ApprovalAnswer {
  readonly id: string;
  readonly decision: Decision;
  readonly reason?: string;
}

export interface QuestionAnswer {
  readonly id: string;
  /**
   * A list for each question, in order: the chosen options' ids (else labels) and any free text. A switch or
   * confirmation gives `true` or `false` as text, and a skipped question an empty list. Absent if the user cancelled.
   */
  readonly answers?: readonly (readonly string[])[];
}
