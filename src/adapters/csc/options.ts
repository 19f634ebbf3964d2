import type { OpencodeOptions } from '../opencode/options.js';

export interface CscOptions extends Omit<
  OpencodeOptions,
  'model' | 'models' | 'thinkingLevel' | 'pageSize' | 'contextWindow'
> {
  /** A model's id in `/provider/capabilities`, with no provider. Defaults to the session's. */
  readonly model?: string;
  /** For the sessions that the chat starts or resumes. The default is `default`, which asks before an edit. */
  readonly permissionMode?: string;
  /** The model's context window in tokens, in place of the one that csc reports. */
  readonly contextWindow?: number;
}
